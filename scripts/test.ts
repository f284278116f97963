// npm test [-- core|node|browser|install|git...] [--dev]
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { chromiumOptions } from "../tests/browser/browsers.ts";
import { buildFolder, compile } from "./cmake.ts";
import { buildPackage, wasmPreset } from "./dist.ts";
import { chosenParts } from "./parts.ts";
import { allSteps, missing, packageProgram, run, type Step } from "./shell.ts";
import { cmakeProgram } from "./toolchain.ts";

const standardOutput = 1;

export async function main(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { dev: { type: "boolean" } },
  });
  const native = values.dev ? "dev" : "sanitize";
  const test = (program: string, words: string[]) =>
    run(
      program,
      words,
      { NIMLAB_BUILD: resolve(buildFolder(native)), NIMLAB_CMAKE: cmakeProgram() },
      standardOutput,
    );
  const nodeTests = (folder: string) => {
    const files = readdirSync(folder).filter((name) => name.endsWith(".test.ts"));
    const how = ["--import", "tsx", "--test", "--test-reporter=spec"];
    return test(process.execPath, [...how, ...files.map((name) => join(folder, name))]);
  };
  const parts = {
    core: () =>
      test(join(dirname(cmakeProgram()), "ctest"), ["--preset", native, `-j${availableParallelism()}`]),
    browser: () => test(packageProgram("playwright"), ["test"]),
    install: () => nodeTests("tests/install"),
    git: () => nodeTests("tests/install/git"),
    node: () => nodeTests("tests/node"),
  };
  const chosen = new Map(chosenParts(parts, positionals, ["git"]));

  if (chosen.has("browser") && !chromiumOptions().executablePath) {
    missing("Chromium", "sudo apt install chromium", "brew install --cask google-chrome");
  }
  if (chosen.has("core")) await compile(native, ["all"]);
  else if (chosen.has("node") || chosen.has("install")) await compile(native, ["nimlab"]);
  if (["browser", "install", "node"].some((name) => chosen.has(name)))
    await buildPackage(wasmPreset(values.dev));
  await allSteps([...chosen].map(([name, work]): Step => [`Tests: ${name}`, work]));
}
