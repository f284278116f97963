// Runs that are stopped, run twice at once, or given a cluster's limits.
import assert from "node:assert/strict";
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { watch } from "node:fs/promises";
import { join } from "node:path";
import { describe, type TestContext, test } from "node:test";
import { jsonLines, programs, run, scratch } from "./programs.ts";

const statuses = { SIGINT: 130, SIGTERM: 143, SIGHUP: 129 };
const signals = Object.entries(statuses) as [keyof typeof statuses, number][];
const endless = "node-kayles(queens(20))";

function start(context: TestContext, [program = "", ...words]: string[], options = {}) {
  const child = spawn(program, words, options);
  context.after(() => child.kill("SIGKILL"));
  child.stdin.on("error", () => {});
  return child;
}

async function ending(child: ChildProcessWithoutNullStreams) {
  const [stdout, stderr, [status]] = await Promise.all([
    child.stdout.toArray(),
    child.stderr.toArray(),
    once(child, "close"),
  ]);
  return { status, stdout: stdout.join(""), stderr: stderr.join("") };
}

/** Starts a run with a new table, and waits until it has made the file, which it does just before it searches. */
async function searching(context: TestContext, command: string[], cwd: string) {
  const changes = watch(cwd)[Symbol.asyncIterator]();
  let change = changes.next();
  const child = start(context, [...command, "--table", "run.table", "--time", "3600", "--format", "json"], {
    cwd,
  });
  while ((await change).value?.filename !== "run.table") change = changes.next();
  await changes.return?.();
  return child;
}

for (const [name, program] of Object.entries(programs)) {
  describe(name, () => {
    for (const [signal, status] of signals) {
      test(`${signal} saves the table, and says that the answer is unknown`, async (t) => {
        const cwd = scratch(t);
        const child = await searching(t, [...program, "solve", endless], cwd);
        const first = statSync(join(cwd, "run.table")).ino;
        child.kill(signal);
        const end = await ending(child);
        assert.equal(end.status, status);
        assert.match(jsonLines(end.stdout)[0].reason, /was stopped/);
        assert.notEqual(statSync(join(cwd, "run.table")).ino, first);
      });

      test(`${signal} ends a census with what it has counted`, async (t) => {
        const census = start(t, [...program, "census", "--graphs", "-", "--format", "json"]);
        // This is far more than a pipe holds, so most is counted by the time that it is written.
        await new Promise((written) => census.stdin.write("Ch\n".repeat(1_000_000), written));
        census.kill(signal);
        const end = await ending(census);
        assert.equal(end.status, status);
        const { rows, notes } = JSON.parse(end.stdout);
        assert.ok(rows[0].graphs > 0);
        assert.match(notes.at(-1), /partial/);
      });
    }

    test("a stream that Ctrl-C has cut off does not pass for the whole", async (t) => {
      const census = start(t, [...program, "census", "--graphs", "-"]);
      await new Promise((written) => census.stdin.write("Ch\n".repeat(1_000_000), written));
      census.kill("SIGINT");
      census.stdin.end();
      assert.equal((await ending(census)).status, statuses.SIGINT);
    });

    test("the table is saved though the output has closed", async (t) => {
      const cwd = scratch(t);
      const child = await searching(t, [...program, "solve", endless], cwd);
      const first = statSync(join(cwd, "run.table")).ino;
      await once(child.stdout.destroy(), "close");
      child.kill("SIGHUP");
      await once(child, "exit");
      assert.notEqual(statSync(join(cwd, "run.table")).ino, first);
    });

    test("of two runs on one table, the one with less work leaves the other's", async (t) => {
      const cwd = scratch(t);
      const lesser = await searching(t, [...program, "solve", "cram(3,13)", "--off", "pair-search"], cwd);
      lesser.kill("SIGSTOP");
      assert.equal(run([...program, "solve", "cram(3,13)", "--table", "run.table"], { cwd }).status, 0);
      const larger = readFileSync(join(cwd, "run.table"));
      lesser.kill("SIGTERM");
      lesser.kill("SIGCONT");
      assert.match((await ending(lesser)).stderr, /another run has saved more work/);
      assert.deepEqual(readFileSync(join(cwd, "run.table")), larger);
      assert.deepEqual(readdirSync(cwd), ["run.table"]);
    });

    test("a save follows the umask, keeps a file's mode, and removes what killed saves left", (t) => {
      const cwd = scratch(t);
      const solve = (umask: string) =>
        run(
          ["sh", "-c", `umask ${umask}; exec "$@"`, "sh", ...program, "solve", "cram(3,7)", "--table", "t"],
          { cwd },
        );
      const mode = () => statSync(join(cwd, "t")).mode & 0o777;
      for (const left of [".unfinished-t-123", ".unfinished-t-2-456", ".unfinished-Ab12Cd"])
        writeFileSync(join(cwd, left), "");
      utimesSync(join(cwd, ".unfinished-Ab12Cd"), new Date(2020, 0), new Date(2020, 0));
      assert.equal(solve("007").status, 0);
      assert.equal(mode(), 0o660);
      // That one may be a save of the table t-2 that is under way.
      assert.deepEqual(readdirSync(cwd), [".unfinished-t-2-456", "t"]);
      chmodSync(join(cwd, "t"), 0o600);
      assert.equal(solve("022").status, 0);
      assert.equal(mode(), 0o600);
    });

    test("numbers in options are decimal", () => {
      const sample = (...words: string[]) => run([...program, "sample", "--sizes", "6", ...words]);
      assert.equal(
        sample("--seed", "010", "--count", "012").stdout,
        sample("--seed", "10", "--count", "12").stdout,
      );
      const orders = (length: string) =>
        run([...program, "orders", "--over", "connected(3)", "--length", length]);
      assert.equal(orders("08").stdout, orders("8").stdout);
      const tooLarge = run([...program, "solve", "grim(gnp(40, 0.5))", "--memory", "010KB"]);
      assert.match(tooLarge.stdout, / 10 KB/);
      for (const option of [
        "--seed=0x10",
        "--count=1_0",
        "--time=1,5",
        "--time=0x1",
        "--threads=true",
        "--memory=0x10MB",
      ]) {
        const { status, stderr } = sample(option);
        assert.equal(status, 2, option);
        assert.ok(stderr.startsWith(`${option.split("=")[0]}: give a`), stderr);
      }
    });
  });
}

const [native = ""] = programs.native;

test("under nohup a run outlives its terminal", async (t) => {
  const child = await searching(t, ["nohup", native, "solve", endless], scratch(t));
  child.kill("SIGHUP");
  child.kill("SIGTERM");
  assert.equal((await ending(child)).status, statuses.SIGTERM);
});

test("a census keeps its count when a scheduler signals geng first", async (t) => {
  const geng = join(scratch(t), "geng");
  // As a shell would unblock the signal, this stand-in is Perl.
  const script = `$| = 1; print "Ch\\n" x 1000000; kill TERM => $$; kill TERM => getppid; sleep;`;
  writeFileSync(geng, `#!/usr/bin/env perl\n${script}\n`, { mode: 0o755 });
  const env = { ...process.env, NIMLAB_GENG: geng };
  const end = await ending(start(t, [native, "census", "--geng", "4", "--format", "json"], { env }));
  assert.equal(end.status, statuses.SIGTERM);
  assert.ok(JSON.parse(end.stdout).rows[0].graphs > 0);
});

test("--geng never names a file for geng to write", (t) => {
  const cwd = scratch(t);
  for (const words of ["-c 6 5 7", "-c 6 :7", "6 5:7 7", "6 -c 7 7", "-c 6 -"]) {
    const { status, stderr } = run([native, "census", "--geng", words], { cwd });
    assert.equal(status, 2, words);
    assert.match(stderr, /--geng cannot take "(:?7|-)"/);
  }
  assert.ok(!existsSync(join(cwd, "7")));
});

test("the Slurm script gives tables half of the job's memory, and sets no limit for --mem=0", () => {
  const options = (job: object) => {
    const env = { PATH: process.env.PATH, NIMLAB: "echo", SLURM_ARRAY_TASK_ID: "0", ...job };
    return /--threads.* --/.exec(run(["scripts/census.sbatch", "2", "-c 7", "shards"], { env }).stdout)?.[0];
  };
  assert.equal(options({ SLURM_MEM_PER_NODE: "2" }), "--threads 1 --memory=1024KB --");
  assert.equal(
    options({ SLURM_MEM_PER_CPU: "2", SLURM_CPUS_PER_TASK: "4" }),
    "--threads 4 --memory=4096KB --",
  );
  assert.equal(options({ SLURM_MEM_PER_NODE: "0" }), "--threads 1 --");
});

test("a study's case that fits the whole memory is solved on any number of threads", () => {
  const graph = "gnp(24, 0.4, seed=n)";
  for (const study of [
    ["table", `grim(${graph})`, "n=1..5"],
    ["claim", `for n in 1..5 on grim(${graph}): P or N`],
    ["sample", "grim(G)", "--sizes", "24", "--count", "5"],
  ]) {
    const on = (threads: string, memory: string) =>
      run([native, ...study, "--threads", threads, "--memory", memory]);
    assert.equal(on("1", "1MB").status, 3, "a fifth of the memory must be too little");
    const [alone, shared] = [on("1", "5MB"), on("64", "5MB")];
    assert.deepEqual([shared.status, shared.stdout], [0, alone.stdout]);
  }
});
