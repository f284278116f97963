// Runs every example of docs/own-games.md, and the options that ask for an answer.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { examplesIn, programs, run, wordsOf } from "./programs.ts";

const guide = readFileSync("docs/own-games.md", "utf8");
const examples = examplesIn(guide, "nimlab");
const folder = mkdtempSync(join(tmpdir(), "nimlab-guide-"));
for (const [name, text] of examplesIn(guide, "cat")) writeFileSync(join(folder, name), text);
after(() => rmSync(folder, { recursive: true }));

test("every command of the guide is an example with its output", () => {
  assert.equal(examples.length, guide.split("$ nimlab").length - 1);
  assert.ok(examples.length >= 20);
});

test("the reference has every function, and the editor takes its meanings from there", () => {
  const tables = ["binder", "graph", "list", "number", "value"].map(
    (kind) => `core/language/${kind}_functions.cpp`,
  );
  const source = [...tables, "core/study/language/game_functions.cpp"].map((file) =>
    readFileSync(file, "utf8"),
  );
  const names = [...source.join("").matchAll(/^ +\{"([A-Za-z]\w*)", /gm)].map(([, name]) => name);
  const forms =
    guide
      .slice(guide.indexOf("## Reference"))
      .match(/^\| `.*? \|/gm)
      ?.join("") ?? "";
  assert.ok(names.length > 70);
  assert.deepEqual(
    names.filter((name) => !new RegExp(`\\b${name}\\b`).test(forms)),
    [],
  );
});

const commandOf = (program: string[]) => (words: string[], input?: string) =>
  run([...program, ...words.map((word) => (word.endsWith(".txt") ? join(folder, word) : word))], { input });
// The examples and exercises are real work, which would take minutes under the sanitizers.
const released = commandOf(programs.node);

test("the guide's examples print what it shows", () => {
  for (const [command, shown] of examples) {
    const { stdout, stderr } = released(wordsOf(command));
    assert.equal(stdout || stderr, shown, command);
  }
});

const exercises = readFileSync("tests/data/exercises.txt", "utf8").trim().split("\n\n").slice(1);
for (const [text = "", value] of exercises.map((exercise) => exercise.split("\ngives "))) {
  test(`exercise: ${text.slice(2, text.indexOf("\n"))}`, () => {
    const { stdout, stderr } = released(["eval", text, "--time", "600"]);
    assert.equal(stdout || stderr, `${value}\n`);
  });
}

for (const [name, program] of Object.entries(programs)) {
  const nimlab = commandOf(program);

  test(`${name}: every command takes definitions from a file, and some its position`, () => {
    const using = (...words: string[]) => nimlab([...words, "--with", "treblecross.txt"]).stdout;
    const { moves } = JSON.parse(using("solve", "--winning", "--format", "json"));
    assert.deepEqual(
      moves.map(({ words }) => words),
      ["Cross cell 3", "Cross cell 6", "Cross cell 9"],
    );
    assert.match(using("claim", "for n in 3..5 on row(n): N"), /^Holds on 3 cases/);
    assert.match(using("equal", "row(6)", "nim()"), /^Equal/);
    assert.match(using("quotient", "row(4)"), /The quotient has order/);
    assert.match(using("link"), /#v2\w+\n$/);
    for (const format of ["text", "latex"])
      assert.equal(using("table", "row(n)", "n=3..6", "--format", format).split("Cross a free").length, 2);
    for (const { position, nimber } of JSON.parse(using("table", "row(n)", "n=3..6", "--format", "json"))
      .rows)
      assert.equal(JSON.parse(nimlab(["solve", position, "--format", "json"]).stdout).nimber, nimber);
    const lines = nimlab(["solve", "-", "--with", "squares.txt"], "pile(2)\npile(\n");
    assert.match(lines.stdout, /Player 2 wins/);
    assert.match(lines.stderr, /^line 2, /);
  });

  test(`${name}: a file of definitions may be saved in any usual way, and a mistake in it is placed`, () => {
    const text = "# Größe\r\nlet k = 3;\r\nlet twice(n) = 2*n;\r\n";
    for (const bytes of [Buffer.from(`\uFEFF${text}`), Buffer.from(`\uFEFF${text}`, "utf16le")]) {
      writeFileSync(join(folder, "saved.txt"), bytes);
      assert.equal(nimlab(["eval", "twice(k)", "--with", "saved.txt"]).stdout, "6\n");
    }
    writeFileSync(join(folder, "bad.txt"), "let k = 3;\nlet j = 4\nlet m = 5;\n");
    const { status, stderr } = nimlab(["eval", "k", "--with", "bad.txt"]);
    assert.equal(status, 2);
    assert.match(stderr, /bad\.txt, line 2:[\s\S]*"j" needs a ";"/);
  });

  test(`${name}: values, winning moves and vertices come as JSON`, () => {
    const json = (...words: string[]) => JSON.parse(run([...program, ...words, "--format", "json"]).stdout);
    assert.deepEqual(json("eval", "[count(n in 1..50: N(octal(0.07, n))), 2^60, 1 < 2]"), {
      status: "solved",
      value: [40, "1152921504606846976", true],
    });
    const { moves } = json("solve", "nim(3,5)", "--winning");
    assert.deepEqual(
      moves.map(({ move }) => move),
      ["2:5>3"],
    );
    const { vertices } = json("solve", "token(a>b, b>a, b>c, c>d @ a)", "--vertices");
    assert.deepEqual(
      vertices.map(({ vertex, nimber }) => `${vertex} ${nimber}`),
      ["a null", "b null", "c 1", "d 0"],
    );
    assert.match(run([...program, "solve", "nim(3,5)", "--moves"]).stdout, /^.*\n {2}2:5>3 /);
    assert.equal(run([...program, "solve", "nim(3,5)", "--vertices"]).status, 2);
  });
}
