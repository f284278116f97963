// The two builds of the command line. `npm test` makes them, and says where the native one is.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import type { TestContext } from "node:test";

export const nativeBuild = resolve(process.env.NIMLAB_BUILD ?? "build/dev");

export const programs = {
  native: [resolve(nativeBuild, "nimlab")],
  node: [process.execPath, resolve("dist/cli.mjs")],
};

export function run([program, ...words]: string[], options = {}) {
  const result = spawnSync(program, words, {
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout: 300_000,
    ...options,
  });
  if (result.error) throw result.error;
  return result;
}

export const jsonLines = (text: string) =>
  text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

/** An empty folder that lasts as long as the test. */
export function scratch(context: TestContext): string {
  const folder = mkdtempSync(join(tmpdir(), "nimlab-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The commands that a doc shows after `$`, each with the lines under it. */
export const examplesIn = (doc: string, program: string) =>
  [...doc.matchAll(new RegExp(`^ {4}\\$ ${program} (.*)\\n((?: {4}(?!\\$).*\\n)+)`, "gm"))].map(
    ([, words = "", shown = ""]) => [words, shown.replace(/^ {4}/gm, "")] as const,
  );

export const wordsOf = (command: string) =>
  [...command.matchAll(/'([^']*)'|\S+/g)].map(([word, quoted]) => quoted ?? word);
