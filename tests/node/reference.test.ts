// Every column of the reference tables, through the WebAssembly build.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load } from "../../dist/nimlab.mjs";

const lab = await load();

function checkTable(file, rowCount, columns) {
  const lines = readFileSync(`tests/data/${file}`, "utf8").trim().split("\n");
  const [[, ...names], ...rows] = lines.map((line) => line.split("\t"));
  for (const [index, name] of names.entries()) {
    test(`${file}: ${name}`, () => {
      assert.equal(rows.length, rowCount);
      for (const [subject, ...values] of rows) {
        const position = columns[name].replace("?", () => subject);
        const answer = lab.solve(position);
        assert.equal(
          name.endsWith("nimber") ? answer.nimber : String(answer.winner),
          values[index],
          position,
        );
      }
    });
  }
}

checkTable("small-graphs.tsv", 995, {
  grim_nimber: 'grim("?")',
  misere_winner: 'grim("?"); misere',
  compensation_winner: 'grim("?"); order compensation',
  misere_compensation_winner: 'grim("?"); order compensation; misere',
  three_player_winner: 'grim("?"); players 3',
  three_player_misere_winner: 'grim("?"); players 3; misere',
  node_kayles_nimber: 'node-kayles("?")',
  arc_kayles_nimber: 'arc-kayles("?")',
});

checkTable("multiplayer-nim.tsv", 209, {
  misere_2: "nim(?); misere",
  misere_3: "nim(?); players 3; misere",
  misere_4: "nim(?); players 4; misere",
  misere_5: "nim(?); players 5; misere",
  misere_6: "nim(?); players 6; misere",
  normal_3: "nim(?); players 3",
  normal_4: "nim(?); players 4",
  misere_3_alliance_021_012_102: "nim(?); misere; alliance [0,2,1],[0,1,2],[1,0,2]",
});

test("the benchmark's graphs have their listed nimbers", () => {
  const [, ...lines] = readFileSync("bench/baseline/suite.tsv", "utf8").trim().split("\n");
  assert.equal(lines.length, 10);
  for (const [name, graph6, nimber] of lines.map((line) => line.split("\t"))) {
    assert.equal(lab.solve(`grim("${graph6}")`).nimber, nimber, name);
  }
});
