// Inputs that a release once answered wrongly, each with the right result.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { jsonLines, programs, run } from "./programs.ts";

const faults = jsonLines(readFileSync("tests/data/faults.jsonl", "utf8"));
const folder = mkdtempSync(join(tmpdir(), "nimlab-faults-"));
after(() => rmSync(folder, { recursive: true }));

for (const [build, program] of Object.entries(programs)) {
  for (const { name, args, file, or_refuse: mayRefuse, ...right } of faults) {
    test(`${build}: ${name}`, () => {
      const path = join(folder, "graphs.txt");
      if (file) writeFileSync(path, file);
      const words = args.map((word) => (word === "FILE" ? path : word));
      const { status, stdout, stderr } = run([...program, ...words, "--format", "json"]);
      if (mayRefuse && status === 2) {
        assert.match(stderr, /write |--assume |--input-format /);
        assert.doesNotMatch(stdout, /"solved"/);
        return;
      }
      assert.equal(status, right.verdict === "fails" ? 1 : 0, stderr);
      const answers = args[0] === "solve" ? jsonLines(stdout) : [JSON.parse(stdout)];
      const found = {
        nimbers: answers.map(({ nimber }) => Number(nimber)),
        value: answers[0].value,
        verdict: answers[0].rows?.[0].verdict,
        moves: answers[0].moves?.length,
      };
      assert.deepEqual(right, Object.fromEntries(Object.keys(right).map((key) => [key, found[key]])));
      assert.deepEqual(answers[0].incomplete ?? [], []);
    });
  }
}
