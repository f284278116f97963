// Questions about rules that users write, beside small searches that were written for just those rules.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { output, timeCommand } from "./measure.ts";
import { duration, figure, table } from "./report.ts";
import type { Group } from "./session.ts";
import { besideHand } from "./written.ts";

const target = 10;
const meanTarget = 3;
const seconds = 20;

export const scripts: Group = (session) => {
  const { rig } = session.settings;
  const row = table("Rules through the native command line, beside searches written by hand", [
    "Work",
    ...besideHand,
  ]);
  const logRatios: number[] = [];
  const [, ...lines] = readFileSync("bench/baseline/scripts.tsv", "utf8").trim().split("\n");
  for (const [name = "", expected, expression = ""] of lines.map((line) => line.split("\t"))) {
    if (!session.wants(name)) continue;
    const [answer = "", byHand] = output(join(rig.folders.native, "bench_scripts"), [name]).split(" ");
    session.record({ name, expected }, answer, "the search by hand");
    // Status 3 is an answer that is unknown within the budget.
    const { seconds: time, printed } = timeCommand(
      rig,
      `{ "$1" eval "$2" --threads 1 --time ${seconds} 2>&1 || test $? = 3; }`,
      [join(rig.folders.native, "nimlab"), expression],
    );
    const isKnown = !printed.startsWith("unknown");
    if (isKnown) session.record({ name, expected }, printed, "native");
    const ratio = time / Number(byHand);
    logRatios.push(Math.log(ratio));
    row(
      name,
      isKnown ? printed : "unknown",
      duration(Number(byHand)),
      duration(time),
      `${isKnown ? "" : "over "}${figure(ratio)}`,
      String(target),
      session.judge(name, isKnown && ratio <= target),
    );
  }
  if (logRatios.length < lines.length) return;
  const mean = Math.exp(logRatios.reduce((sum, each) => sum + each) / lines.length);
  row(
    "Geometric mean",
    "",
    "",
    "",
    figure(mean),
    String(meanTarget),
    session.judge("Rules, in geometric mean", mean <= meanTarget),
  );
};
