import assert from "node:assert/strict";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { emptyFolder, nodeProject, succeed, testInstalledPackage } from "./project.ts";

const project = nodeProject();

test("the tarball installs without a compiler or a network", () => {
  // Packed from a copy without `prepare`: dist/ is built already, and npm 10 runs that script regardless.
  const cwd = emptyFolder();
  for (const name of ["dist", "LICENSE"]) cpSync(name, join(cwd, name), { recursive: true });
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  delete manifest.scripts.prepare;
  writeFileSync(join(cwd, "package.json"), JSON.stringify(manifest));
  const tarball = join(cwd, succeed(["npm", "pack", "--silent"], { cwd }).trim());
  assert.match(succeed(["npm", "install", tarball], project), /added 1 package\b/);
});

testInstalledPackage(project);
