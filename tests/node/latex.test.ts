import assert from "node:assert/strict";
import { test } from "node:test";
import { latexFaults, latexIsTested } from "./latex.ts";
import { programs, run } from "./programs.ts";

const skip = !latexIsTested() && "needs pdfLaTeX";
const characters = (from: number, to: number) =>
  String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, index) => from + index));
const name = `${characters(32, 126).replace("'", "")}${characters(0xa1, 0x24f)}${characters(0x391, 0x3c9)}∗⊕…–中😀`;

const studies: Record<string, string[]> = {
  "the papers": ["verify", "--time", "0.05"],
  "a claim": ["claim", "for n in 2..9 on nim(2^n - 1): even(nimber)"],
  "a long sequence": ["table", "kayles(n)", "n=0..300"],
  "a wide grid": ["table", "nim(a, 1000 * b)", "a, b in 0..45"],
  "a table of three variables": [
    "table",
    "nim(p, a, b); players 3; random 2",
    "p in lists(2, 1..3), a, b in 1..2",
  ],
  "a sample": ["sample", "--sizes", "4..12", "--density", "0.2,0.5,0.8", "--count", "5"],
  "a census": ["census", "grim(G); players 5", "--over", "connected(3..6)", "--by", "vertices,connectivity"],
  "the fair orders": ["orders", "--over", "connected(4..5)"],
  "a quotient": ["quotient", "0.77"],
  "a quotient of positions": ["quotient", "token('x^2'>b, b>c, 'x^2'>c @ 'x^2')"],
  "any name": ["table", `grim('${name}'-b) + nim(n)`, "m, n in 1..2"],
};

for (const [title, words] of Object.entries(studies)) {
  test(`the LaTeX of ${title} compiles, and fits the page`, { skip }, () => {
    const { stdout, stderr } = run([...programs.native, ...words, "--format", "latex"]);
    assert.match(stdout, /^\\begin/m, stderr);
    for (const size of ["10pt", "12pt"]) assert.deepEqual(latexFaults(stdout, "", size), [], size);
  });
}

test("a table that runs off the page is found out", { skip }, () => {
  assert.match(latexFaults(`\\begin{tabular}{l}${"1 \\\\".repeat(80)}\\end{tabular}`).join(), /Overfull/);
});
