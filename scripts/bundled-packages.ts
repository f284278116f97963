// Which npm packages a bundle holds, and their licences. Vite's own list leaves out those that a package has
// already bundled into itself, as d3-array has internmap.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

interface Manifest {
  name: string;
  license?: string;
  main?: string;
  dependencies?: Record<string, string>;
}

export const readText = (path: string | URL): string => readFileSync(path, "utf8").trim();
export const ownLicence = readText(new URL("../LICENSE", import.meta.url));

const manifestOf = (folder: string): Manifest => JSON.parse(readText(join(folder, "package.json")));

const foldersOf = (modules: Iterable<string>) =>
  new Set([...modules].flatMap((id) => /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []));

export function folderOf(name: string, dependent: string | URL): string {
  const places = createRequire(dependent).resolve.paths(name) ?? [];
  const folder = places.map((place) => join(place, name)).find(existsSync);
  if (!folder) throw new Error(`${name} is not installed`);
  return folder;
}

/** The packages of the `kept` modules, and their dependencies. One that the bundler has not `seen` lies within. */
export function bundledPackages(kept: string[], seen: Iterable<string>): string[] {
  const imported = foldersOf(seen);
  const holders = foldersOf(kept);
  const all = new Set(holders);
  for (const holder of holders) {
    for (const name of Object.keys(manifestOf(holder).dependencies ?? {})) {
      const folder = folderOf(name, join(holder, "package.json"));
      all.add(folder);
      if (!imported.has(folder)) holders.add(folder);
    }
  }
  return [...all];
}

/** A package without a licence file may have its holders in the comment that opens its code. */
export function packageNotice(folder: string): [name: string, text: string] {
  const { name, license, main = "index.js" } = manifestOf(folder);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length > 0) return [name, files.map((file) => readText(join(folder, file))).join("\n\n")];
  const banner = /^\/\*!(.*?)\*\//s.exec(readText(join(folder, main)))?.[1];
  if (!banner || license !== "MIT") throw new Error(`${name} is bundled, and its licence cannot be found`);
  const terms = ownLicence.slice(ownLicence.indexOf("Permission"));
  return [name, `${banner.replace(/\n \*? ?/g, "\n\n").trim()}\n\n${terms}`];
}
