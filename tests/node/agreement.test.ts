// The native and WebAssembly builds differ in word size, vector width and library, but never in an answer.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { load } from "../../dist/nimlab.mjs";
import { jsonLines, programs, run } from "./programs.ts";

const lab = await load();

const between = (min, max) => fc.integer({ min, max });
const piles = (most, largest) => fc.array(between(1, largest), { minLength: 1, maxLength: most });
const text = (pieces, ...parts) => fc.tuple(...parts).map((drawn) => String.raw(pieces, ...drawn));
const graph = (least, most) =>
  text`gnp(${between(least, most)}, 0.${between(2, 7)}, seed=${between(1, 9999)})`;
const huge = fc.bigInt(0n, 10n ** 18n);

const smallGame = fc.oneof(
  text`nim(${piles(3, 4)})`,
  text`grim(${graph(2, 7)})`,
  text`node-kayles(${graph(2, 7)})`,
  text`arc-kayles(${graph(2, 6)})`,
  text`cram(${between(1, 3)},${between(1, 3)})`,
  text`chomp(${between(1, 3)}x${between(1, 3)})`,
  text`subtraction({1,${between(2, 5)}}, ${piles(2, 7)})`,
  text`octal(0.${between(1, 7)}${between(1, 7)}, ${between(1, 7)})`,
  text`wythoff(${between(0, 4)},${between(0, 4)})`,
  text`moore(k=2, ${piles(3, 3)})`,
  text`${fc.constantFrom("end-nim", "staircase", "lasker", "grundy")}(${piles(3, 3)})`,
  text`token(a>b, b>c, a>c, c>d, b>d @ ${fc.constantFrom("a", "a, b", "a, a, c")})`,
);

const plainRules = ["", "; misere", "; order compensation", "; players 3", "; players 3; misere"];
const otherRules = [
  "; order 2,1,(3,1,2); turn 2",
  "; alliance [0,2,1],[0,1,2],[1,0,2]",
  "; teams {1,3} {2,4}",
  "; players 3; versus-all",
  "; players 4; coalition {1,3}",
  "; random 2",
];

const kinds = {
  "small games under every way to play": [
    300,
    text`${smallGame}${fc.constantFrom(...plainRules, ...otherRules)}`,
  ],
  sums: [60, text`${smallGame} + ${smallGame}${fc.constantFrom(...plainRules)}`],
  "graphs that fill many vectors": [40, text`grim(${graph(12, 20)})${fc.constantFrom(...plainRules)}`],
  trees: [10, text`grim(tree(${between(17, 24)}, seed=${between(1, 9999)}))`],
  "numbers past 32 bits": [
    20,
    fc.oneof(text`nim(${huge},${huge},${huge})`, text`subtraction({1,3,4}, ${huge},${huge})`),
  ],
};

// The method may rightly differ, as it depends on what the tables already hold.
const promised = ({ method, ...fields }) => fields;

for (const [kind, [numRuns, position]] of Object.entries(kinds)) {
  test(`native and WebAssembly agree on ${kind}, move by move`, () => {
    const positions = fc.sample(position, { numRuns, seed: 1, unbiased: true });
    const native = run([...programs.native, "solve", "-", "--moves", "--format", "json"], {
      input: positions.join("\n"),
    });
    assert.equal(native.status, 0, native.stderr);
    const answers = jsonLines(native.stdout);
    for (const [index, position] of positions.entries()) {
      assert.deepEqual(promised(lab.solve(position, { moves: true })), promised(answers[index]), position);
    }
  });
}
