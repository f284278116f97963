// Runs every example of docs/theorems.md. The files in tests/data/proofs are frozen.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { examplesIn, programs, run, scratch, wordsOf } from "./programs.ts";

const examples = examplesIn(readFileSync("docs/theorems.md", "utf8"), "nimlab");

for (const [name, program] of Object.entries(programs)) {
  test(`${name}: the examples of theorems print what they show`, (context) => {
    const cwd = scratch(context);
    assert.ok(examples.length >= 8);
    for (const [command, shown] of examples) {
      const words = wordsOf(command).map((word) => (word.endsWith(".json") ? join(cwd, word) : word));
      const { stdout, stderr } = run([...program, ...words, "--time", "600"]);
      assert.equal(stdout || stderr, shown, command);
    }
  });

  test(`${name}: a formula in JSON reads back, and only a proof has the status 0`, () => {
    const position = "subtraction({2,5,7}, n); players 3; misere";
    const { status, stdout } = run([...program, "pattern", position, "n=0..", "--format", "json"]);
    const { cases } = JSON.parse(stdout);
    assert.deepEqual([status, cases.map(({ winner }) => winner)], [0, [1, 2, 3]]);
    for (const { winner, when } of cases) {
      const claim = `for n in 0..150 on ${position}: plain(winner) = ${winner} iff (${when})`;
      assert.equal(run([...program, "claim", claim]).stdout, "Holds on 151 cases.\n");
    }
    assert.equal(run([...program, "pattern", "grundy(n)", "n=0.."]).status, 3);
    assert.equal(run([...program, "pattern", "nim(m)", "n=0.."]).status, 2);
  });

  test(`${name}: stored proofs hold, and one that was changed or cut does not`, (context) => {
    const files = readdirSync("tests/data/proofs").map((file) => join("tests/data/proofs", file));
    assert.ok(files.length >= 2);
    const spoilt = join(scratch(context), "spoilt.json");
    for (const file of files) {
      const text = readFileSync(file, "utf8");
      const statusOf = (content: string) => {
        writeFileSync(spoilt, content);
        return run([...program, "check", spoilt]).status;
      };
      const otherWay = text.replace(/("position":"[^"]*)"/, '$1; misere"');
      assert.deepEqual([`\uFEFF${text}`, otherWay, text.slice(0, -20)].map(statusOf), [0, 1, 2]);
    }
  });
}

test("the findings for three and four players are proved, and agree with plain search", () => {
  const doc = readFileSync("docs/findings.md", "utf8").split("## Three and four players")[1] ?? "";
  const rows = doc.split("\n").map((line) => line.split("|").map((cell) => cell.trim().replaceAll("`", "")));
  const games = new Map(rows.filter((row) => row[2]?.includes("PILES")).map((row) => [row[1], row]));
  const findings = rows
    .filter((row) => row[2]?.startsWith("players"))
    .flatMap(([, name, way, ...winners]) => {
      const alone = name?.endsWith("Nim") ? (way?.includes("misere") ? "2" : "1") : "";
      return [alone, ...winners].map((winner, more) => ({
        name,
        way,
        winner,
        piles: [..."abcd".slice(0, more + 1)],
      }));
    })
    .filter(({ winner }) => winner);
  assert.equal(findings.length, 56);
  for (const { name, way, winner, piles } of findings) {
    const [, , shape = "", order] = games.get(name) ?? [];
    const claim = (most: string, asked: string) => {
      const ranges = piles.map((pile, i) => {
        const [from, to] = [order === "Increasing" && piles[i - 1], order === "Decreasing" && piles[i - 1]];
        return `${pile} in ${from || 1}..${to || most}`;
      });
      const position = `${shape.replace("PILES", piles.join())}; ${way}`;
      const text = `for ${ranges} on ${position}: ${asked} = (${winner})`;
      return run([...programs.node, "claim", text, "--time", "600"]).stdout;
    };
    assert.match(claim("", "winner"), /^Proved for all sizes/, `${name}; ${way}; ${piles}`);
    assert.match(claim("4", "plain(winner)"), /^Holds on/, `${name}; ${way}; ${piles}`);
  }
});
