// The C++ sources that conda-forge lacks. Where apt has them they are unpacked into the toolchain folder, which
// needs no root. Elsewhere CMake downloads them: see cmake/libraries.cmake.
import { spawnSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { toolchainFolder } from "./prefixes.ts";
import { find } from "./shell.ts";

interface Library {
  /** Its folder in the toolchain. */
  prefix: string;
  /** The words for apt-get. */
  download: string[];
  archive: RegExp;
  unpack(archive: string, folder: string): [program: string, ...words: string[]];
}

const libraries: Library[] = [
  {
    prefix: "debian",
    download: ["download", "juce-modules-source-data"],
    archive: /^juce.*\.deb$/,
    unpack: (archive, folder) => ["dpkg", "-x", archive, folder],
  },
  // The source package, since the binary ones hold nothing that compiles to WebAssembly.
  {
    prefix: "pugixml",
    download: ["source", "--download-only", "pugixml"],
    archive: /^pugixml.*\.orig\.tar\.\w+$/,
    unpack: (archive, folder) => ["tar", "-xf", archive, "-C", folder, "--strip-components=1"],
  },
];

/** Copies the system's list of archives, with their source packages turned on. */
function copyAptSources(folder: string): void {
  const parts = "/etc/apt/sources.list.d";
  const files = existsSync(parts) ? readdirSync(parts).map((name) => join(parts, name)) : [];
  mkdirSync(folder);
  for (const file of ["/etc/apt/sources.list", ...files]) {
    if (!/\.(list|sources)$/.test(file) || !existsSync(file)) continue;
    const entries = readFileSync(file, "utf8")
      .replace(/^deb(\s.*)/gm, "$&\ndeb-src$1")
      .replace(/^Types:.*/gm, "Types: deb deb-src");
    writeFileSync(join(folder, basename(file)), entries);
  }
}

export function unpackDebianLibraries(): void {
  const missing = libraries.filter(({ prefix }) => !existsSync(join(toolchainFolder, prefix)));
  if (missing.length === 0 || !find("apt-get")) return;
  const names = missing.map(({ download }) => download.at(-1)).join(" and ");
  console.error(`Unpacking ${names} into ${toolchainFolder}, once`);
  mkdirSync(toolchainFolder, { recursive: true });
  const cwd = mkdtempSync(join(toolchainFolder, "apt-"));
  const succeeds = (program: string, ...words: string[]) =>
    spawnSync(program, words, { cwd, stdio: "ignore", timeout: 300_000 }).status === 0;
  // Lists of its own, since the system's may be missing or stale, and only root can update them.
  const options = [
    `Dir::State::Lists=${join(cwd, "lists")}`,
    `Dir::Cache=${cwd}`,
    "Dir::Etc::SourceList=/dev/null",
    `Dir::Etc::SourceParts=${join(cwd, "sources")}`,
  ].flatMap((option) => ["-o", option]);
  try {
    mkdirSync(join(cwd, "lists", "partial"), { recursive: true });
    copyAptSources(join(cwd, "sources"));
    // One broken source fails an update whose other lists will do.
    succeeds("apt-get", ...options, "update");
    for (const { prefix, download, archive, unpack } of missing) {
      succeeds("apt-get", ...options, ...download);
      const file = readdirSync(cwd).find((name) => archive.test(name));
      mkdirSync(join(cwd, prefix));
      if (file && succeeds(...unpack(file, prefix)) && !existsSync(join(toolchainFolder, prefix)))
        renameSync(join(cwd, prefix), join(toolchainFolder, prefix));
    }
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
