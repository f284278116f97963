// What a shell sees of the command line, the same natively and under Node.
import assert from "node:assert/strict";
import {
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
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
      assert.match(refused.stderr, /after both, or neither/);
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

    test("keeps a search in a table, goes on from it, and writes over nothing else", () => {
      const cwd = mkdtempSync(join(folder, "tables-"));
      const solve = (position, ...more) => nimlab(["solve", position, "--format", "json", ...more], { cwd });
      const size = () => statSync(join(cwd, "run.table")).size;
      assert.equal(solve("cram(3,13)", "--table", "run.table", "--time", "0").status, 3);
      const begun = size();
      symlinkSync("run.table", join(cwd, "link"));
      assert.equal(jsonLines(solve("cram(3,13)", "--table", "link").stdout)[0].nimber, "2");
      assert.ok(size() > begun);
      assert.equal(jsonLines(solve("cram(3,13)", "--table", "link", "--time", "5").stdout)[0].nimber, "2");

      writeFileSync(join(cwd, "thesis.tex"), "Chapter 1");
      for (const file of ["run.table", "thesis.tex", "."])
        assert.equal(solve("cram(3,7)", "--table", file).status, 2);
      assert.equal(readFileSync(join(cwd, "thesis.tex"), "utf8"), "Chapter 1");
      const nowhere = solve(hard, "--table", "absent/run.table");
      assert.deepEqual([nowhere.status, nowhere.stdout], [1, ""]);
      assert.match(nowhere.stderr, /cannot write .*absent/);
      assert.deepEqual(readdirSync(cwd), ["link", "run.table", "thesis.tex"]);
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

    test("gives each file that is easily misread its answer, or none", () => {
      const samples = jsonLines(readFileSync("tests/data/misread.jsonl", "utf8"));
      assert.equal(samples.length, 17);
      for (const { name, text, position, nimbers, winners, refuse, or_refuse } of samples) {
        const { status, stdout } = nimlab(["solve", position, "--graphs", "-", "--format", "json"], {
          input: text,
        });
        const answers = jsonLines(stdout);
        if (refuse || (or_refuse && status !== 0)) {
          assert.deepEqual([status, answers.map((answer) => answer.status)], [2, ["error"]], name);
        } else {
          const found = answers.map((answer) => (nimbers ? Number(answer.nimber) : answer.winner));
          assert.deepEqual([status, found], [0, nimbers ?? winners], name);
        }
      }
    });

    test("names the flags for each reading of a file in doubt, and they work", () => {
      const solve = (...flags) =>
        nimlab(["solve", "grim(G)", "--graphs", "-", ...flags], { input: "Oak,Elm\nAsh,Fir,0\nFir,Yew\n" });
      const { status, stdout, stderr } = solve();
      assert.deepEqual([status, stdout], [2, ""]);
      const offered = [...stderr.matchAll(/^ {2}(--.*)$/gm)].map(([, flags]) => solve(...flags.split(" ")));
      assert.deepEqual(
        offered.map((answer) => [answer.status, /nimber (\d+)/.exec(answer.stdout)?.[1]]),
        ["2", "1", "3", "0", "1"].map((nimber) => [0, nimber]),
      );
    });

    test("reads what PowerShell and Excel save, in every command that reads a file", () => {
      const saved = (text) => ({ input: Buffer.from(`\ufeff${text}`.replaceAll("\n", "\r\n"), "utf16le") });
      const json = ["--format", "json"];
      assert.deepEqual(winners(nimlab(["solve", "-", ...json], saved("nim(1); misère\n")).stdout), [2]);
      const edges = Buffer.from("\ufeffZoë 😀\n", "utf16le");
      for (const input of [edges, Buffer.from(edges).swap16()])
        assert.match(nimlab(["solve", "grim(G)", "--graphs", "-"], { input }).stdout, /^grim\('Zoë'-'😀'\)/);
      const excel = { input: Buffer.from("Zo\xeb;\x80\r\n", "latin1") };
      assert.match(nimlab(["solve", "grim(G)", "--graphs", "-"], excel).stdout, /^grim\('Zoë'-'€'\)/);
      const graphs = saved("A_\nBw\n");
      assert.deepEqual(
        winners(nimlab(["solve", "grim(G)", "--graphs", "-", ...json], graphs).stdout),
        [1, 2],
      );
      assert.match(nimlab(["census", "--graphs", "-"], graphs).stdout, /\b2 graphs/);
      const table = nimlab(["table", "nim(n)", "n=1..2", "--compare", "-"], saved("1 1\n2 2\n"));
      assert.match(table.stdout + table.stderr, /agree with the table, in 2 places/);
    });

    test("exits 2 on an input with nothing in it", () => {
      assert.equal(nimlab(["solve", "-"], { input: "" }).status, 2);
      assert.equal(nimlab(["solve", "grim(G)", "--graphs", "-"], { input: ">A geng -c 99\n" }).status, 2);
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
  assert.match(native, /^http:\/\/localhost:4173\/#v2\w+\n$/);
  assert.equal(node, native);
});
