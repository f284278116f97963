// Grim nimbers, against the textbook solver on the same graphs.
import { readFileSync } from "node:fs";
import { graph6, notation, randomCubic, randomGraph, readGraph6, shuffled } from "./graphs.ts";
import { duration, figure, megabytes, table } from "./report.ts";
import type { Case, Group, Session } from "./session.ts";

const targets = { native: 1000, wasm: 500 };

/** `yardstick` is the graph6 that the textbook is timed on. */
type Entry = Case & { yardstick: string };

const geometricMean = (values: number[]) =>
  Math.exp(values.reduce((sum, x) => sum + Math.log(x), 0) / values.length);

function compare(session: Session, title: string, all: Entry[]): void {
  const entries = all.filter(({ name }) => session.wants(name));
  if (entries.length === 0) return;
  const { builds, textbook } = session.settings;
  const row = table(title, ["Graph", "Nimber", "Textbook", "Build", "Time", "Ratio", "Peak", "First call"]);
  const ratios = { native: [] as number[], wasm: [] as number[] };
  for (const entry of entries) {
    const baseline = textbook(entry.yardstick);
    session.record(entry, `*${baseline.nimber}`, "the textbook");
    for (const build of builds) {
      const { result, seconds, bytes, firstSeconds } = session.solve(entry, build, 60);
      const ratio = result ? baseline.seconds / seconds : 0;
      ratios[build].push(ratio);
      const first = firstSeconds ? duration(firstSeconds) : "";
      row(
        entry.name,
        result ?? "unknown",
        duration(baseline.seconds),
        build,
        duration(seconds),
        `${figure(ratio)}×`,
        megabytes(bytes),
        first,
      );
    }
  }
  console.log();
  for (const build of builds) {
    const mean = geometricMean(ratios[build]);
    const verdict = session.judge(`${title}, ${build}`, mean >= targets[build]);
    console.log(`- Geometric mean, ${build}: **${figure(mean)}×**. Target ${targets[build]}×: ${verdict}.`);
  }
}

export const suite: Group = (session) => {
  const random = session.freshRandom();
  const [, ...lines] = readFileSync("bench/baseline/suite.tsv", "utf8").trim().split("\n");
  const given = lines.map((line): Entry => {
    const [name = "", yardstick = "", nimber] = line.split("\t");
    return { name, yardstick, position: `grim("${yardstick}")`, asks: "nimber", expected: `*${nimber}` };
  });
  const renumbered = given.map((entry) => ({
    ...entry,
    name: `${entry.name}, shuffled`,
    sameAs: entry.name,
    position: `grim(${notation(shuffled(readGraph6(entry.yardstick), random))})`,
  }));
  const fresh = Object.entries({
    "cubic-24": randomCubic(24, random),
    "random-23-p0.2": randomGraph(23, 0.2, random),
    "random-22-p0.5": randomGraph(22, 0.5, random),
  }).map(([kind, graph]): Entry => {
    const position = `grim(${notation(graph)})`;
    return { name: `${kind}, fresh`, yardstick: graph6(graph), position, asks: "nimber", fresh: true };
  });
  compare(session, "The suite", given);
  compare(session, "The suite, with shuffled vertex numbers", renumbered);
  compare(session, "Fresh graphs of the suite's kinds", fresh);
};
