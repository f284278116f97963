// What the sources use is found here from their own lines, and not from the build's lists.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { packageNotice } from "../../scripts/bundled-packages.ts";
import { nativeBuild, scratch } from "./programs.ts";

function namedIn(folders: string[], pattern: RegExp): string[] {
  const names = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => /\.([ch]pp|tsx?)$/.test(name))
      .flatMap((name) =>
        [...readFileSync(join(folder, name), "utf8").matchAll(pattern)].map(([, found = ""]) => found),
      ),
  );
  return [...new Set(names)];
}

/** The system's headers end in .h or in nothing, and have no folder but sys. */
const included = (...folders: string[]) =>
  namedIn(folders, /^#include <(?!sys\/)([a-zA-Z]+)\w*(?:\/|\.hpp)/gm);
const imported = namedIn(
  ["web/src", "js"],
  /^import (?!type)[^;]*?"(?!nimlab")((?:@[\w-]+\/)?\w[\w-]*)[/"]/gm,
);
const runtime = ["musl", "libc++", "libc++abi", "libunwind", "compiler-rt"];

function sectionsOf(path: string): [string, string][] {
  const sections = readFileSync(path, "utf8")
    .split(/^==== (?=.* ====$)/m)
    .slice(1);
  return sections.map((section) => [section.slice(0, section.indexOf(" ====")), section]);
}

function assertCovers(notices: [libraries: string, text: string][], wanted: string[]) {
  assert.ok(wanted.includes("pugixml") && wanted.includes("boost"), wanted.join());
  for (const name of wanted) {
    const [, text = ""] =
      notices.find(([libraries]) => libraries.toLowerCase().includes(name.toLowerCase())) ?? [];
    assert.match(text, /permission|permitted/i, `${name} has no notice`);
    assert.match(text, /warrant/i, `the notice of ${name} is cut short`);
  }
}

test("the native build has the notice of every library that it includes", () => {
  assertCovers(sectionsOf(join(nativeBuild, "NOTICES.txt")), included("core", "cli"));
});

test("the npm package has the notice of every library that it links or bundles", () => {
  assert.ok(imported.includes("preact") && imported.includes("d3-scale"), imported.join());
  assertCovers(sectionsOf("dist/NOTICES.txt"), [...included("core", "cli", "wasm"), ...runtime, ...imported]);
});

test("the page has them too, with the packages that those bring, and each text once", () => {
  const [, json = ""] =
    /<template id="notices"[^>]*>([^<]*)/.exec(readFileSync("dist/index.html", "utf8")) ?? [];
  const notices: { libraries: string[]; text: string }[] = JSON.parse(json);
  const indirect = ["@preact/signals-core", "d3-scale", "internmap"];
  assertCovers(
    notices.map(({ libraries, text }) => [libraries.join(), text]),
    ["nimlab", ...included("core", "wasm"), ...runtime, ...imported, ...indirect],
  );
  assert.equal(new Set(notices.map(({ text }) => text)).size, notices.length);
});

test("a bundled package whose licence cannot be found stops the build", (t) => {
  const folder = scratch(t);
  writeFileSync(join(folder, "package.json"), '{ "name": "silent", "license": "MIT" }');
  writeFileSync(join(folder, "index.js"), "export {};");
  assert.throws(() => packageNotice(folder), /silent is bundled/);
});
