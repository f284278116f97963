import { existsSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { run, step } from "./shell.ts";
import { cmakeProgram, generator, releaseCompiler, setUp, testCompiler } from "./toolchain.ts";

export type Preset = "native" | "dev" | "sanitize" | "lint" | "wasm" | "wasm-dev";

export const buildFolder = (preset: Preset): string => join("build", preset);

export async function configure(preset: Preset): Promise<void> {
  const emscripten = await setUp();
  const folder = buildFolder(preset);
  if (["build.ninja", "Makefile"].some((file) => existsSync(join(folder, file)))) return;
  // A configuration that failed would otherwise be remembered.
  rmSync(join(folder, "CMakeCache.txt"), { force: true });
  const words = ["--preset", preset, "-G", generator(), "--log-level=WARNING"];
  if (preset.startsWith("wasm")) await run(join(emscripten, "emcmake"), [cmakeProgram(), ...words]);
  else
    await run(cmakeProgram(), words, {
      CXX: ["dev", "sanitize"].includes(preset) ? testCompiler() : releaseCompiler(),
    });
}

export function compile(preset: Preset, targets: string[]): Promise<void> {
  return step(`Compiling ${targets.join(", ")} in ${buildFolder(preset)}`, async () => {
    await configure(preset);
    const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
    await run(cmakeProgram(), ["--build", buildFolder(preset), "--parallel", jobs, "--target", ...targets]);
  });
}
