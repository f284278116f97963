// The arrows between folders go one way. docs/architecture.md and docs/page.md say what each layer is for.
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { TaskError } from "./shell.ts";

export interface Layering {
  /** Folders, lowest first, each with all that lies in it and is not listed itself. Those in one row are peers. */
  layers: string[][];
  /** The project's files that a file names, by their paths from the project's root. */
  uses(file: string, text: string): string[];
  /** What else is wrong with a file. */
  faults?(file: string, text: string): string[];
}

const solverFamilies = [
  "search",
  "plain",
  "packed",
  "sweep",
  "graphs",
  "pairs",
  "heaps",
  "ranked",
  "sums",
  "tokens",
  "written",
  "patterns",
  "parts",
  "misere",
];

const keptToOneFolder: [folder: string, pattern: RegExp, fault: string][] = [
  [
    "core/game",
    /\bdynamic_(pointer_)?cast\b|keyword\(\) *[!=]=/,
    "asks what a game is. Ask it for a capability instead",
  ],
  [
    "core/rules/",
    /\bModel::payoffs\b/,
    "asks whether there are payoffs. Ask Rules or Scoring what follows from them",
  ],
];

export const core: Layering = {
  layers: [
    ["base"],
    ["graph", "syntax", "automata"],
    ["formats", "rules"],
    ["language"],
    ["game"],
    ["games"],
    ...solverFamilies.map((family) => [`solve/${family}`]),
    ["solve"],
    ["analysis"],
    ["play", "explain", "share", "study"],
    ["contract"],
    ["batch", "api"],
  ].map((peers) => peers.map((folder) => `core/${folder}`)),
  uses: (_, text) => [...text.matchAll(/^#include "(.+)"/gm)].map(([, header]) => `core/${header}`),
  faults: (file, text) =>
    keptToOneFolder.flatMap(([folder, pattern, fault]) =>
      !file.startsWith(folder) && pattern.test(text) ? fault : [],
    ),
};

export const page: Layering = {
  layers: [
    ["solver"],
    ["state"],
    ["answers", "ui"],
    ["registry"],
    ["boards"],
    ["figures", "help", "links"],
    ["graph-files"],
    ["panels/review", "panels/why"],
    ["panels"],
    ["screens/play", "screens/simulator", "screens/teach", "screens/equal", "screens/lab", "screens/write"],
    ["app"],
  ].map((peers) => peers.map((folder) => `web/src/${folder}`)),
  uses: (file, text) =>
    [...text.matchAll(/\b(?:from |import ?\(?|import\.meta\.glob\()"(\.[^"]*)"/g)]
      .map(([, path = ""]) => posix.join(posix.dirname(file), path))
      .filter((used) => used.startsWith("web/")),
  faults: (file, text) =>
    // Biome's formatting tells the top level of a module: its lines are not indented.
    !/^web\/src\/(state|answers)\//.test(file) && /^\w.*\bsignal[<(]/m.test(text)
      ? ["keeps state in a signal of its own. Put it in state/, or in the component that needs it"]
      : [],
};

/** What is wrong with one file, a sentence for each fault. */
export function layerFaults({ layers, uses, faults }: Layering, file: string, text: string): string[] {
  const folders = layers.flat().sort((a, b) => b.length - a.length);
  const folderOf = (path: string) => folders.find((folder) => path.startsWith(`${folder}/`));
  const heightOf = (folder?: string) => layers.findIndex((peers) => peers.some((peer) => peer === folder));
  const own = folderOf(file);
  if (!own) return [`${file} lies in no layer.`];
  const upward = uses(file, text).filter(
    (used) => folderOf(used) !== own && heightOf(folderOf(used)) >= heightOf(own),
  );
  const found = [
    ...upward.map((used) => `uses ${used}, which is not below ${own}`),
    ...(faults?.(file, text) ?? []),
  ];
  return found.map((fault) => `${file} ${fault}.`);
}

export async function checkLayers(layering: Layering, files: string[]): Promise<void> {
  const faults = files.flatMap((file) => layerFaults(layering, file, readFileSync(file, "utf8")));
  if (faults.length > 0) throw new TaskError(faults.join("\n"));
}
