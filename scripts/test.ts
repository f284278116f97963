// npm test [-- core|node|page|browser|webkit|install|setup|git...] [--dev]
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { buildFolder, compile } from "./cmake.ts";
import { buildPackage, wasmPreset } from "./dist.ts";
import { chosenParts } from "./parts.ts";
import { allSteps, packageProgram, run, type Step } from "./shell.ts";
import { pathOf } from "./system.ts";
import { testTools, webkitIsTested } from "./test-tools.ts";
import { equip, setUp } from "./toolchain.ts";
import { cmake } from "./tools.ts";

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
      { NIMLAB_BUILD: resolve(buildFolder(native)), NIMLAB_CMAKE: pathOf(cmake) },
      standardOutput,
    );
  const nodeTests = (folder: string) => {
    const files = readdirSync(folder).filter((name) => name.endsWith(".test.ts"));
    const how = [
      "--import",
      "tsx",
      "--test",
      "--test-reporter=spec",
      `--test-concurrency=${availableParallelism()}`,
    ];
    return test(process.execPath, [...how, ...files.map((name) => join(folder, name))]);
  };
  const parts = {
    core: () =>
      test(join(dirname(pathOf(cmake)), "ctest"), ["--preset", native, `-j${availableParallelism()}`]),
    webkit: async () =>
      webkitIsTested()
        ? nodeTests("tests/webkit")
        : console.error("No WebKit is installed. CI=1 gets one on Linux."),
    install: () => nodeTests("tests/install"),
    git: () => nodeTests("tests/install/git"),
    node: () => nodeTests("tests/node"),
    page: () => nodeTests("tests/page"),
    setup: () => nodeTests("tests/setup"),
    // Last, so that its report of failures is in the end of a long log.
    browser: () => test(packageProgram("playwright"), ["test"]),
  };
  const chosen = new Map(chosenParts(parts, positionals, ["git"]));

  await equip(testTools([...chosen.keys()]), { system: true });
  await setUp();
  if (chosen.has("core")) await compile(native, ["all"]);
  else if (chosen.has("node") || chosen.has("install")) await compile(native, ["nimlab"]);
  if (["browser", "webkit", "install", "node"].some((name) => chosen.has(name)))
    await buildPackage(wasmPreset(values.dev));
  await allSteps([...chosen].map(([name, work]): Step => [`Tests: ${name}`, work]));
}
