// Runs one of the TypeScript tasks. It is JavaScript because it must work before any package is installed.
import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readFileSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

/** @param {string} message */
function stop(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} path */
const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {});

function packagesAreCurrent() {
  const { packages } = readJson("package-lock.json");
  return Object.keys(packages[""].devDependencies).every(
    (name) =>
      readJson(`node_modules/${name}/package.json`).version === packages[`node_modules/${name}`].version,
  );
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  stop(
    `Building nimlab needs Node 20.19 or 22.12 and later, not ${process.version}: see https://nodejs.org/.`,
  );
}
if (process.platform === "win32") stop("On Windows, build nimlab under WSL: wsl --install");

if (!packagesAreCurrent()) {
  // npm ci would empty the folder that the link shares with other checkouts.
  if (lstatSync("node_modules", { throwIfNoEntry: false })?.isSymbolicLink()) {
    stop(
      "node_modules is a link to packages that differ from package-lock.json: update them, or remove the link.",
    );
  }
  const install = spawnSync("npm", ["ci", "--ignore-scripts", "--include=dev", "--prefer-offline"], {
    stdio: ["ignore", 2, 2],
  });
  if (install.status !== 0) stop("Could not install the npm packages.");
}

(await import("tsx/esm/api")).register();
const { TaskError } = await import("./shell.ts");
const [task = "", ...words] = process.argv.slice(2);
try {
  await (await import(pathToFileURL(task).href)).main(words);
} catch (error) {
  const badOption =
    error instanceof Error && "code" in error && String(error.code).startsWith("ERR_PARSE_ARGS");
  if (error instanceof TaskError || badOption) stop(error.message);
  throw error;
}
