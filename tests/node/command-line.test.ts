// What a shell sees of the command line, the same natively and under Node.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { jsonLines, programs, run } from "./programs.ts";

const folder = mkdtempSync(join(tmpdir(), "nimlab-"));
after(() => rmSync(folder, { recursive: true }));

const hard = "grim(gnp(60, 0.3, seed=1))";

for (const [build, program] of Object.entries(programs)) {
  const nimlab = (words, options = {}) => run([...program, ...words], options);
  const shell = (command) => run(["bash", "-c", command, "bash", ...program]);
  const winners = (output) => jsonLines(output).map(({ winner }) => winner);

  describe(`the ${build} command line`, () => {
    test("exits 0 when solved, 2 on bad input and 3 when out of budget", () => {
      const solved = nimlab(["solve", "nim(3,5,7)"]);
      assert.deepEqual([solved.status, solved.stderr], [0, ""]);
      assert.match(solved.stdout, /Player 1 wins/);
      const bad = nimlab(["solve", "grim(whel(6))"]);
      assert.equal(bad.status, 2);
      assert.match(bad.stderr, /\^\^\^\^.*wheel/s);
      assert.equal(nimlab(["solve", hard, "--time", "0.05"]).status, 3);
      assert.equal(nimlab(["solve", "nim(1)", "--colour"]).status, 2);
    });

    test("equal gives the pile, or a game that tells two apart, or says why it cannot", () => {
      const same = nimlab(["equal", "nim(3,1)", "nim(7,5)"]);
      assert.equal(same.status, 0);
      assert.match(same.stdout, /^Equal\n.*equals nim\(2\).*A \+ B is P/s);
      const [{ witness }] = jsonLines(nimlab(["equal", "nim(2)", "kayles(5)", "--format", "json"]).stdout);
      assert.deepEqual([witness.position, witness.a.winner, witness.b.winner], ["nim(2)", 2, 1]);
      const refused = nimlab(["equal", "nim(2)", "nim(2); misere"]);
      assert.equal(refused.status, 2);
      assert.match(refused.stderr, /alternating normal play/);
      assert.equal(nimlab(["equal", hard, "nim(1)", "--time", "0.05"]).status, 3);
    });

    test("answers every line of a batch in order, and bad input outranks unknown", () => {
      const input = `nim(1)\nnim(\n${hard}\nnim(1); misère\n`;
      const { status, stdout } = nimlab(["solve", "-", "--format", "json", "--time", "0.5"], { input });
      assert.equal(status, 2);
      assert.deepEqual(
        jsonLines(stdout).map((answer) => answer.winner ?? answer.status),
        [1, "error", "unknown", 2],
      );
    });

    test("reads a file by its relative name, and says which one is missing", () => {
      writeFileSync(join(folder, "mes données.g6"), "A_\nBw\n");
      const solve = (file) =>
        nimlab(["solve", "grim(G)", "--graphs", file, "--format", "json"], { cwd: folder });
      assert.deepEqual(winners(solve("mes données.g6").stdout), [1, 2]);
      const { status, stderr } = solve("absent.g6");
      assert.equal(status, 2);
      assert.match(stderr, /absent\.g6/);
    });

    test("waits for a slow pipe, also one given as a file", () => {
      const slowly = "{ echo A_; sleep 0.5; echo Bw; }";
      assert.deepEqual(
        winners(shell(`${slowly} | "$@" solve 'grim(G)' --format json --graphs -`).stdout),
        [1, 2],
      );
      assert.deepEqual(
        winners(shell(`"$@" solve 'grim(G)' --format json --graphs <(${slowly})`).stdout),
        [1, 2],
      );
    });

    test("ends quietly when its reader has gone", () => {
      const { stdout, stderr } = shell(`yes 'nim(1)' | "$@" solve - --format json | head -n 1`);
      assert.deepEqual([winners(stdout), stderr], [[1], ""]);
    });

    test("finds that Player 1 wins 1983 of geng's 11117 graphs under compensation", () => {
      const geng = '"$(command -v geng || command -v nauty-geng)" -cq 8';
      const { stdout, stderr } = shell(
        `${geng} | "$@" solve 'grim(G); order compensation' --graphs - --format json`,
      );
      assert.equal(stderr, "");
      const all = winners(stdout);
      assert.deepEqual([all.filter((winner) => winner === 1).length, all.length], [1983, 11117]);
    });

    test("tells the package's version", () => {
      assert.equal(
        nimlab(["--version"]).stdout.trim(),
        JSON.parse(readFileSync("package.json", "utf8")).version,
      );
    });
  });
}

test("both builds print the same link", () => {
  const [native, node] = Object.values(programs).map(
    (program) => run([...program, "link", "grim(petersen)"]).stdout,
  );
  assert.match(native, /^http:\/\/localhost:4173\/#v1\w+\n$/);
  assert.equal(node, native);
});
