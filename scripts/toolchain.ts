// Finds the compilers, or installs them into one ignored folder. Nothing outside that folder is changed.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { find, hasVersion, missing, printed, run, step, TaskError } from "./shell.ts";

const emscriptenVersion = "4.0.9";
const binaryenVersion = "121";
const clangToolsVersion = "22";

const folder = resolve(process.env.NIMLAB_TOOLCHAIN ?? ".toolchain");

// Last on the PATH, so that the user's own Node and Python stay in charge.
process.env.PATH = [process.env.PATH, join(folder, "env", "bin")].join(delimiter);

const conda = (): string | undefined => find("micromamba") ?? find("mamba") ?? find("conda");

/** Fills a prefix, unless an earlier run finished doing so from the same recipe. */
async function installOnce(name: string, recipe: string, install: (prefix: string) => Promise<void>) {
  const prefix = join(folder, name);
  const stamp = join(folder, `${name}.installed`);
  if (existsSync(prefix) && existsSync(stamp) && readFileSync(stamp, "utf8") === recipe) return prefix;
  mkdirSync(folder, { recursive: true });
  // Without a stamp, what is there is left over from an interrupted run.
  if (!existsSync(stamp)) rmSync(prefix, { recursive: true, force: true });
  await step(`Installing ${prefix}, once`, () => install(prefix));
  writeFileSync(stamp, recipe);
  return prefix;
}

function condaPrefix(program: string, name: string, packages: string[]): Promise<string> {
  const options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"];
  return installOnce(name, packages.join(" "), (prefix) =>
    run(program, [existsSync(prefix) ? "install" : "create", ...options, "--prefix", prefix, ...packages]),
  );
}

/** conda, mamba and micromamba each read an environment file in their own way, but all take a list. */
function environmentPackages(): string[] {
  const [, dependencies = ""] = readFileSync("environment.yml", "utf8").split("dependencies:");
  return [...dependencies.matchAll(/^ +- (\S+)/gm)].map(([, name = ""]) => name);
}

function emscriptenWillDo(compiler: string): boolean {
  if (compiler.startsWith(folder) || !hasVersion(compiler, "4")) return false;
  const binaryen = printed(join(dirname(compiler), "em-config"), ["BINARYEN_ROOT"]);
  return hasVersion(join(binaryen, "bin", "wasm-opt"), binaryenVersion);
}

async function emscriptenFromConda(program: string): Promise<string> {
  const prefix = await condaPrefix(program, "env", environmentPackages());
  // conda-forge's Emscripten pins Binaryen 117, which fails at -O2 and above.
  process.env.EM_BINARYEN_ROOT = await condaPrefix(program, "binaryen", [`binaryen=${binaryenVersion}`]);
  return join(prefix, "bin");
}

async function emscriptenFromEmsdk(): Promise<string> {
  const git = find("git") ?? missing("git", "sudo apt install git", "xcode-select --install");
  if (!find("python3")) missing("Python 3", "sudo apt install python3", "xcode-select --install");
  const prefix = await installOnce("emsdk", emscriptenVersion, async (emsdk) => {
    if (existsSync(emsdk)) await run(git, ["-C", emsdk, "pull"]);
    else await run(git, ["clone", "--depth=1", "https://github.com/emscripten-core/emsdk.git", emsdk]);
    for (const verb of ["install", "activate"]) await run(join(emsdk, "emsdk"), [verb, emscriptenVersion]);
  });
  return join(prefix, "upstream", "emscripten");
}

async function findEmscripten(): Promise<string> {
  const compiler = find("em++", emscriptenWillDo);
  if (compiler) return dirname(compiler);
  const program = conda();
  if (program) return emscriptenFromConda(program);
  // The emsdk brings no CMake: say so before the long download.
  cmakeProgram();
  return emscriptenFromEmsdk();
}

let emscripten: Promise<string> | undefined;

/** Sets up all that building needs, and gives the folder of Emscripten's programs. */
export function setUp(): Promise<string> {
  emscripten ??= findEmscripten();
  return emscripten;
}

export function cmakeProgram(): string {
  return (
    find("cmake", (path) => hasVersion(path, "3.25")) ??
    missing("CMake 3.25 or later", "sudo apt install cmake", "brew install cmake")
  );
}

export function generator(): string {
  if (find("ninja")) return "Ninja";
  return find("make")
    ? "Unix Makefiles"
    : missing("Ninja", "sudo apt install ninja-build", "brew install ninja");
}

/** The machine's own compiler, whose programs need nothing from the toolchain folder. */
export function releaseCompiler(): string {
  return (
    process.env.CXX ??
    find("c++", (path) => !path.startsWith(folder)) ??
    missing("A C++20 compiler", "sudo apt install g++", "xcode-select --install")
  );
}

/** The toolchain's Clang if there is one: it compiles the tests faster, and has libFuzzer. */
export function testCompiler(): string {
  return process.env.CXX ?? find("clang++", (path) => path.startsWith(folder)) ?? releaseCompiler();
}

/** One version of clang-format and clang-tidy, since others lay out and judge the same code differently. */
export async function clangTool(name: "clang-format" | "clang-tidy"): Promise<string> {
  const found = find(name, (path) => printed(path, ["--version"]).includes(`version ${clangToolsVersion}.`));
  if (found) return found;
  const program = conda();
  if (!program) {
    throw new TaskError(
      `${name} ${clangToolsVersion} is missing. Install it with: pipx install '${name}==${clangToolsVersion}.*'`,
    );
  }
  // The compiler is there only for its headers, such as stddef.h.
  const packages = ["clang-tools", "clang-format"].map((tool) => `${tool}=${clangToolsVersion}`);
  packages.push(`clang-${clangToolsVersion}`);
  return join(await condaPrefix(program, "lint", packages), "bin", name);
}
