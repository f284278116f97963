// clang-tidy spends most of its time on the same library headers, so a folder's files are read as one.
import { execFile } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, resolve } from "node:path";
import { buildFolder, compile } from "./cmake.ts";
import { printed, TaskError } from "./shell.ts";
import { clangTool, setUp } from "./toolchain.ts";

/** The public header where an outside project would find it. */
function installedHeaders(): string {
  const folder = join(buildFolder("lint"), "include");
  cpSync("core/api/lab.hpp", join(folder, "nimlab", "lab.hpp"));
  return folder;
}

/** Where the native build found the header libraries, searched after Emscripten's own headers. */
function libraryHeaders(): string[] {
  const commands = readFileSync(join(buildFolder("lint"), "compile_commands.json"), "utf8");
  const folders = [...commands.matchAll(/-isystem (\S+)/g)].map(([, folder]) => folder);
  return [...new Set([...folders, "/usr/include"])].map((folder) => `-idirafter${folder}`);
}

async function flagsFor(file: string): Promise<string[]> {
  if (file.startsWith("tests/install/")) return ["--", "-std=c++20", `-I${installedHeaders()}`];
  if (!file.startsWith("wasm/")) return ["-p", buildFolder("lint")];
  const sysroot = join(printed(join(await setUp(), "em-config"), ["CACHE"]), "sysroot");
  const target = ["--target=wasm32-unknown-emscripten", `--sysroot=${sysroot}`];
  return ["--", "-std=c++20", "-Icore", ...target, `-isystem${sysroot}/include/compat`, ...libraryHeaders()];
}

/** What clang-tidy has against these files; empty if nothing. */
async function findings(program: string, files: string[]): Promise<string> {
  const [main = "", ...others] = files;
  const included = others.map((file) => `--extra-arg=-include${resolve(file)}`);
  const words = ["--quiet", main, ...included, ...(await flagsFor(main))];
  const report = await new Promise<string>((done) => {
    execFile(program, words, { maxBuffer: 1 << 28 }, (error, output) =>
      done(error ? output || error.message : ""),
    );
  });
  if (others.length === 0 || !report.includes("[clang-diagnostic-error]")) return report;
  // Two of the files may use one private name.
  const half = files.length >> 1;
  return (await findings(program, files.slice(0, half))) + (await findings(program, files.slice(half)));
}

export async function tidy(files: string[]): Promise<void> {
  const program = await clangTool("clang-tidy");
  await compile("lint", ["embedded_data"]);
  const folders = [...new Set(files.map(dirname))];
  const waiting = folders.map((folder) => files.filter((file) => dirname(file) === folder));
  waiting.sort((a, b) => a.length - b.length);
  let clean = true;
  const work = async () => {
    for (let batch = waiting.pop(); batch; batch = waiting.pop()) {
      const report = await findings(program, batch);
      process.stderr.write(report);
      clean &&= report === "";
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (!clean) throw new TaskError("clang-tidy found faults.");
}
