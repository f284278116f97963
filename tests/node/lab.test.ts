import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { programs, run, scratch } from "./programs.ts";

const [native] = programs.native;
const nimlab = (...words: string[]) => run([native, ...words]);
const has = (program: string) => !spawnSync(program, ["--version"]).error;
const geng = ["geng", "nauty-geng"].find(has);
// CI must run these, so there a missing program fails them.
const needs = (...found: unknown[]) => ({
  skip: !process.env.CI && !found.every(Boolean) && "needs geng and parallel",
});

test("the exit status tells a claim that holds, fails, is malformed or is out of reach", () => {
  assert.equal(nimlab("claim", "for n in 1..9 on grim(K(n)): N iff even(n)").status, 0);
  assert.equal(nimlab("claim", "for n in 1..9 on grim(K(n)): N").status, 1);
  const malformed = nimlab("claim", "for n in 1..9: evn(n)");
  assert.equal(malformed.status, 2);
  assert.match(malformed.stderr, /\n {15}\^\^\^ .*"even"/);
  assert.equal(nimlab("claim", "N(grim(gnp(60, 0.5)))", "--time", "0.1").status, 3);
  assert.match(
    nimlab("verify", "grim-3.13").stdout,
    /grim-3.13 +FAILS.*\ngrim-3.13-corrected +proved for lists of 3 to 6/,
  );
});

for (const [build, program] of Object.entries(programs)) {
  const lab = (...words: string[]) => run([...program, ...words], { input: "" });

  test(`a claim with no upper end exits with 0 only if it is proved (${build})`, () => {
    const claim = (condition: string, graph = "K(1,m,n)") =>
      lab("claim", `for m, n in 3.. on grim(${graph}); order compensation: ${condition}`);
    assert.match(claim("winner = 2 iff odd(|V|)").stdout, /^Proved for all sizes.*period 2.*box of 9 cases/);
    assert.equal(claim("winner = 2 iff odd(|V|)").status, 0);
    assert.equal(claim("n < 1000").status, 1);
    assert.equal(claim("winner = 2", "path(m + n)").status, 3);
  });

  test(`misère play has quotients, genera and equality (${build})`, () => {
    const json = (...words: string[]) => JSON.parse(lab(...words, "--format", "json").stdout);
    const kayles = json("quotient", "0.77");
    assert.deepEqual([kayles.order, kayles.p_portion, kayles.period, kayles.preperiod], [40, 9, 12, 71]);
    const growing = json("quotient", "0.07", "--to", "14");
    assert.deepEqual([growing.order, growing.period, growing.status], [24, null, "complete"]);
    assert.match(lab("quotient", "0.123").stdout, /order 20.*period 5 from heap 5.*\nGenerators: a = heap 1/);
    assert.equal(lab("quotient", "0.3122").status, 3);
    assert.equal(lab("quotient", "0.9").status, 2);
    const { genus, tame, canonical } = json("solve", "kayles(5); misere");
    assert.deepEqual([genus, tame, canonical], ["4^146", false, "{1,2,3,{2,3}}"]);
    assert.deepEqual(json("solve", "kayles(10^18); misere", "--genus").incomplete, ["genus"]);
    assert.equal(json("equal", "kayles(4); misere", "nim(1); misere").equal, true);
    const { equal, witness } = json("equal", "kayles(7); misere", "kayles(10); misere");
    const winners = [witness.a, witness.b].map(({ position }) => json("solve", position).winner);
    assert.deepEqual([equal, ...winners], [false, witness.a.winner, 3 - witness.a.winner]);
  });

  test(`arithmetic in tables and claims is exact (${build})`, () => {
    const values = (position: string) => lab("table", position, "n=1..4", "--format", "b-file").stdout;
    assert.equal(values("nim(2^n - 1)"), "1 1\n2 3\n3 7\n4 15\n");
    assert.equal(values("nim(2*n^2)"), "1 2\n2 8\n3 18\n4 32\n");
    assert.equal(values("nim(10^3 + n)"), "1 1001\n2 1002\n3 1003\n4 1004\n");
    const parity = lab("claim", "for n in 2..10 on nim(2^n - 1): even(nimber)");
    assert.equal(parity.status, 1);
    assert.match(parity.stdout, /The smallest is n = 2\./);
    const huge = `nimber(moore(k=9${",1e18".repeat(9)}))`;
    assert.equal(lab("claim", `1000000000000000000 mod ${huge} < 0`).status, 1);
    assert.equal(lab("claim", `2 * ${huge} > 0`).status, 2);
    const [row] = JSON.parse(lab("table", "nim(n)", "n=2^53+1", "--format", "json").stdout).rows;
    assert.deepEqual([row.n, row.nimber], ["9007199254740993", "9007199254740993"]);
  });

  test(`a misspelt position is bad input, and a table shows winners where it has no nimbers (${build})`, () => {
    const misspelt = lab("claim", "for n in 1..3 on nim(whel(n)): n>0");
    assert.equal(misspelt.status, 2);
    assert.match(misspelt.stderr, /\n {21}\^{7} a pile must be/);
    const winners = ["2", "3", "4"].map(
      (n) =>
        `${n} +${JSON.parse(lab("solve", `nim(3,4,5); players ${n}`, "--format", "json").stdout).winner}`,
    );
    assert.match(lab("table", "nim(3,4,5); players n", "n=2..4").stdout, new RegExp(winners.join("\n")));
  });

  test(`a study that checked nothing exits 3 (${build})`, () => {
    for (const words of [
      ["census", "--graphs", "-"],
      ["orders", "--graphs", "-"],
      ["claim", "for n in 1..3 where n > 3: n > 0"],
      ["table", "nim(n)", "n in 1..3 where n > 3"],
    ]) {
      const { status, stdout } = lab(...words);
      assert.equal(status, 3);
      assert.match(stdout, /nothing was checked/);
    }
    // As from a shell variable that was never set.
    for (const option of ["--compare", "--versus"])
      assert.equal(lab("table", "nim(n)", "n=1..3", option, "").status, 2);
  });
}

test("a shard with unknown graphs is counted again, and never for the worse", needs(geng), (t) => {
  const folder = scratch(t);
  const shard = (...budget: string[]) =>
    nimlab("census", "node-kayles(G)", "--geng", "-c 6", "--shard", "0/1", "--out", folder, ...budget);
  const unknown = () => JSON.parse(nimlab("merge", folder, "--format", "json").stdout).rows[0].unknown;
  assert.equal(shard("--memory", "1").status, 3);
  const atFirst = unknown();
  assert.ok(atFirst > 0);
  const poorer = shard("--memory", "1", "--off", "mirror,formula,sums");
  assert.deepEqual([poorer.status, unknown()], [3, atFirst]);
  assert.match(poorer.stdout, /kept as it was/);

  assert.deepEqual([shard().status, unknown()], [0, 0]);
  assert.match(shard().stdout, /finished already/);
  assert.equal(nimlab("merge", folder).stdout, nimlab("census", "node-kayles(G)", "--geng", "-c 6").stdout);
});

test("an empty shard is finished, but a census of empty shards checked nothing", (t) => {
  const folder = scratch(t);
  const script = join(folder, "no-graphs");
  writeFileSync(script, "#!/bin/sh\n", { mode: 0o755 });
  const env = { ...process.env, NIMLAB_GENG: script };
  assert.equal(run([native, "census", "--geng", "5", "--shard", "0/1", "--out", folder], { env }).status, 0);
  assert.equal(nimlab("merge", folder).status, 3);
});

test("an empty file does not pass for numbers that agree", () => {
  const { status, stderr } = run([native, "table", "kayles(n)", "n=1..5", "--compare", "-"], { input: "\n" });
  assert.equal(status, 2);
  assert.match(stderr, /no numbers/);
});

test("a seed gives the same sample natively, on any threads, and in WebAssembly", () => {
  for (const model of ["gnp", "tree", "regular", "bipartite"]) {
    const words = [
      "sample",
      "--model",
      model,
      "--sizes",
      "6..10",
      "--count",
      "40",
      "--seed",
      "7",
      "--format",
      "csv",
    ];
    const expected = nimlab(...words, "--threads", "3");
    assert.equal(expected.status, 0);
    assert.equal(run([...programs.node, ...words]).stdout, expected.stdout);
  }
});

test(
  "GNU parallel runs the shards, and a rerun makes up for those that were killed",
  needs(geng, has("parallel")),
  (t) => {
    const folder = scratch(t);
    const shards = join(folder, "shards");
    // Midway through its graphs, shard 1 loses its nimlab and shard 3 its geng.
    const killer = join(folder, "killer");
    const script = `#!/bin/sh
    case "$*" in
      *1/5) ${geng} "$@" | head -n 500; kill -KILL $PPID;;
      *3/5) ${geng} "$@" | head -n 500; kill -KILL $$;;
      *) exec ${geng} "$@";;
    esac`;
    writeFileSync(killer, script, { mode: 0o755 });
    const census = [native, "census", "--geng", "-c 8", "--shard", "{}/5", "--out", shards, "--threads", "1"];
    const inParallel = (program?: string) =>
      run(["parallel", "--quote", "--jobs", "2", ...census, ":::", "0", "1", "2", "3", "4"], {
        env: { ...process.env, PARALLEL_HOME: folder, NIMLAB_GENG: program },
      });

    assert.equal(inParallel(killer).status, 2);
    assert.deepEqual(readdirSync(shards), ["shard-0-of-5.json", "shard-2-of-5.json", "shard-4-of-5.json"]);
    const early = nimlab("merge", shards);
    assert.deepEqual([early.status, early.stderr], [2, "2 of 5 shards are missing: 1, 3\n"]);

    const first = join(shards, "shard-0-of-5.json");
    const written = statSync(first).mtimeMs;
    const rerun = inParallel(geng);
    assert.equal(rerun.status, 0);
    assert.equal(rerun.stdout.match(/finished already/g)?.length, 3);
    assert.equal(statSync(first).mtimeMs, written);

    const view = ["--by", "vertices,connectivity,nimber", "--format", "csv"];
    const whole = run([native, "census", "--graphs", "-", ...view], {
      input: run([`${geng}`, "-cq", "8"]).stdout,
    });
    assert.equal(nimlab("merge", shards, ...view).stdout, whole.stdout);
    assert.match(nimlab("merge", shards).stdout, /8 +11117 +7078 .*8 +11117 +1983 /s);

    const otherRules = nimlab(
      "census",
      "grim(G); misere",
      "--geng",
      "-c 8",
      "--shard",
      "0/5",
      "--out",
      shards,
    );
    assert.match(otherRules.stderr, /differ in their positions/);
    copyFileSync(first, join(shards, "shard-copy.json"));
    assert.match(nimlab("merge", shards).stderr, /shard 0 is repeated/);
  },
);

test("the Slurm script runs the shard of its array task", needs(geng), (t) => {
  const folder = scratch(t);
  for (const task of ["0", "1"]) {
    const env = { ...process.env, NIMLAB: native, SLURM_ARRAY_TASK_ID: task };
    const rules = task === "0" ? [] : ["grim(G)", "grim(G); order compensation"];
    assert.equal(run(["scripts/census.sbatch", "2", "-c 7", folder, ...rules], { env }).status, 0);
  }
  assert.match(nimlab("merge", folder).stdout, /7 +853 +664 /);
});

test("a census does without the sweep when that is switched off", () => {
  const census = (off: string) => nimlab("census", "grim(G)", "--over", "connected(5)", "--off", off);
  assert.equal(census("sweep").stdout, census("mirror").stdout);
  const everyOther = "sweep,twin-classes,multipartite-period,path-bags,pair-search,mex,minimax,retrograde";
  assert.equal(census(everyOther).status, 3);
});
