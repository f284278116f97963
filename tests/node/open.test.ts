import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/nimlab.mjs";
import { programs, run } from "./programs.ts";
import { served } from "./serving.ts";

const open = [...programs.node, "open"];

test("open serves the page and nothing else, and prints the position's link", async (context) => {
  const link = await served(context, [...open, "grim(petersen)", "--port", "0"]);
  assert.equal(link.href, (await load()).link("grim(petersen)", { base: `http://localhost:${link.port}/` }));
  assert.equal(await (await fetch(link)).text(), readFileSync("dist/index.html", "utf8"));
  assert.equal((await fetch(new URL("/?p=nim(1)", link))).status, 200);
  assert.equal((await fetch(new URL("/cli.mjs", link))).status, 404);
});

test("open refuses a bad position, a bad port and a port in use", async (context) => {
  const { port } = await served(context, [...open, "--port", "0"]);
  for (const [words, cause] of [
    [["grim(whel(6))", "--port", "0"], /wheel/],
    [["--port", "99999"], /--port/],
    [["--port", port], /in use/],
  ]) {
    const { status, stdout, stderr } = run([...open, ...words]);
    assert.deepEqual([status, stdout], [2, ""]);
    assert.match(stderr, cause);
  }
});

test("the native program, which holds no page, says where to get it", () => {
  const { status, stderr } = run([...programs.native, "open", "nim(1)"]);
  assert.equal(status, 1);
  assert.match(stderr, /npm start/);
});
