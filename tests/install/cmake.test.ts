import assert from "node:assert/strict";
import { cpSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { nativeBuild } from "../node/programs.ts";
import { emptyFolder, succeed } from "./project.ts";

const cmake = process.env.NIMLAB_CMAKE ?? "cmake";
const cwd = emptyFolder();
const prefix = join(cwd, "moved");

test("cmake --install gives a program that runs wherever it is moved", () => {
  succeed([cmake, "--install", nativeBuild, "--prefix", join(cwd, "installed")]);
  renameSync(join(cwd, "installed"), prefix);
  assert.match(succeed([join(prefix, "bin/nimlab"), "solve", "nim(3,5,7)"], { cwd }), /Player 1 wins/);
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  assert.equal(succeed([join(prefix, "bin/nimlab"), "--version"]).trim(), version);
});

test("the libraries' notices are installed with it", () => {
  assert.match(readFileSync(join(prefix, "share/doc/nimlab/NOTICES.txt"), "utf8"), /==== CLI11 ====/);
});

test("an outside project that asks for version 0.1 finds the library, and needs no other", () => {
  cpSync("tests/install/outside", join(cwd, "source"), { recursive: true });
  // A C++ library is linked by the compiler that built it.
  const cache = readFileSync(join(nativeBuild, "CMakeCache.txt"), "utf8");
  const compiler = cache
    .match(/^CMAKE_(CXX_COMPILER|CXX_FLAGS|GENERATOR):.*/gm)
    .map((setting) => `-D${setting}`);
  succeed([cmake, "-S", "source", "-B", "build", `-DCMAKE_PREFIX_PATH=${prefix}`, ...compiler], { cwd });
  succeed([cmake, "--build", "build"], { cwd });
  assert.equal(JSON.parse(succeed([join(cwd, "build/outside")])).nimber, "8");
});
