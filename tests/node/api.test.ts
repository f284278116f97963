import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { load } from "../../dist/nimlab.mjs";

const lab = await load();

test("solve gives the winner, the nimber and each move", () => {
  const { status, outcome, winner, nimber, moves } = lab.solve("nim(3,5,7)", { moves: true });
  assert.deepEqual([status, outcome, winner, nimber, moves.length], ["solved", "win", 1, "1", 15]);
  const winning = moves.filter((move) => move.winner === 1).map((move) => move.position);
  assert.deepEqual(winning.map((text) => text.split(";")[0]).sort(), [
    "nim(2,5,7)",
    "nim(3,4,7)",
    "nim(3,5,6)",
  ]);
  assert.equal(lab.solve("nim(3,5,7)").moves, undefined);
});

// Here rather than with the other published values, because it takes a minute under the sanitizers.
test("Chomp on 8 by 10 has two winning first moves", () => {
  const { moves } = lab.solve("chomp(8x10)", { moves: true, time: 600 });
  assert.equal(moves.filter((move) => move.winner === 1).length, 2);
});

test("a nimber keeps every digit", () => {
  assert.equal(lab.solve("nim(1000000000000000000, 1)").nimber, "1000000000000000001");
});

test("bad input is an answer that names its place", () => {
  const { status, line, column, reason } = lab.solve("grim(whel(6))");
  assert.deepEqual([status, line, column], ["error", 1, 6]);
  assert.match(reason, /wheel/);
});

test("values of the wrong type are refused, and the solver goes on", () => {
  for (const position of [undefined, null, 7, ["nim(1)"], "nim(\ud800)", "(".repeat(100_000)]) {
    assert.equal(lab.solve(position).status, "error");
  }
  assert.equal(lab.solve("nim(1)", { time: "soon" }).status, "error");
  assert.equal(lab.solve("nim(1)").winner, 1);
});

test("past either budget the answer is unknown, with a reason", () => {
  for (const budget of [{ time: 0.05 }, { memory: 1 << 20 }]) {
    const { status, outcome, winner, reason } = lab.solve("grim(gnp(60, 0.3, seed=1))", budget);
    assert.deepEqual([status, outcome, winner], ["unknown", "unknown", null]);
    assert.ok(reason);
  }
});

test("equal tells equal games from different ones", () => {
  assert.equal(lab.equal("nim(3,1)", "nim(7,5)").equal, true);
  const { equal, witness } = lab.equal("nim(2)", "nim(3)");
  assert.equal(equal, false);
  const winnerBeside = (game) => lab.solve(`${game} + ${witness.position}`).winner;
  assert.deepEqual([winnerBeside("nim(2)"), winnerBeside("nim(3)")].sort(), [1, 2]);
  assert.equal(lab.equal("nim(1); misere", "nim(1)").status, "error");
});

test("a link starts with its base, and a bad position throws", () => {
  assert.match(lab.link("nim(3,5,7)"), /^http:\/\/localhost:4173\/#v2\w+$/);
  assert.match(
    lab.link("nim(3,5,7)", { base: "https://example.org/a/" }),
    /^https:\/\/example\.org\/a\/#v2\w+$/,
  );
  assert.throws(
    () => lab.link("nim(3 +)"),
    (error) => error instanceof SyntaxError && error.cause.line === 1,
  );
});

test("the module asks for nothing outside itself, so that any bundler takes it", () => {
  assert.doesNotMatch(
    readFileSync("dist/nimlab.mjs", "utf8"),
    /new URL\([^)]*\.wasm|\bimport[ (]|\brequire\(/,
  );
});

test("the page is under 1.2 MB gzipped", () => {
  const bytes = gzipSync(readFileSync("dist/index.html")).length;
  assert.ok(bytes < 1_200_000, `${bytes} bytes`);
});

test("every option of solve reaches the solver", () => {
  const solved = (position: string, options: object) => {
    const answer = lab.solve(position, options);
    assert.equal(answer.status, "solved");
    return answer;
  };
  assert.equal(solved("nim(3,5)", { winning: true }).moves?.length, 1);
  assert.equal(solved("token(a>b, b>c @ a)", { vertices: true }).vertices?.length, 3);
  assert.deepEqual(solved("kayles(10^18); misere", { genus: true }).incomplete, ["genus"]);
});
