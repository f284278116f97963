// Games at sizes near 10^18, which only a theorem answers.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { median, output } from "./measure.ts";
import { duration, table } from "./report.ts";
import type { Group, Session } from "./session.ts";

interface Row {
  name: string;
  rule: string;
  states: string;
  ways: string;
  start: string;
  winner: string;
}

export interface Proving {
  seconds: number;
  status: string;
  hasFormula: boolean;
  grounds: string;
  /** At each start. */
  winners: string[];
}

/** By game and way to play. */
function gamesIn(path: string): Row[][] {
  const games = new Map<string, Row[]>();
  for (const line of readFileSync(path, "utf8").trim().split("\n").slice(1)) {
    const [name = "", rule = "", states = "", ways = "", , start = "", winner = ""] = line.split("\t");
    games.set(name + ways, [...(games.get(name + ways) ?? []), { name, rule, states, ways, start, winner }]);
  }
  return [...games.values()];
}

function proved({ settings: { rig } }: Session, rows: Row[]): Proving {
  const [{ rule, states, ways }] = rows as [Row];
  const nimlab = (...words: string[]) =>
    JSON.parse(
      output("sh", [
        "-c",
        '"$@" --format json --threads 1 --time 20 || test $? = 3',
        "sh",
        join(rig.folders.native, "nimlab"),
        ...words,
      ]),
    );
  const state = rule.slice(0, rule.indexOf("->")).trim();
  const ranges = `${state.replace(/[()]/g, "")} in 0..${states === "all" ? "" : ` where ${states}`}`;
  const began = performance.now();
  const { status, cases, grounds } = nimlab("pattern", `game(${rule} @ ${state}); ${ways}`, ranges);
  const seconds = (performance.now() - began) / 1000;
  const starts = status === "proved" ? rows.filter(({ winner }) => /^\d+$/.test(winner)) : [];
  const winners =
    starts.length === 0
      ? []
      : nimlab("eval", `[${starts.map(({ start }) => `winner(game(${rule} @ ${start}); ${ways})`)}]`).value;
  const hasFormula = cases.length > 0 && cases.every(({ when }: { when: string | null }) => when !== null);
  return {
    seconds,
    status,
    hasFormula,
    grounds,
    winners: starts.map((_, index) => String(winners?.[index] ?? "unknown")),
  };
}

function measure(
  session: Session,
  title: string,
  path: string,
  least: { proved: number; formulas: number },
  mostMedian: number,
): void {
  const games = gamesIn(path).filter(([row]) => session.wants(`${row?.name}`));
  if (games.length === 0 || !session.settings.builds.includes("native")) return;
  const results = games.map((rows) => ({ rows, ...proved(session, rows) }));
  const row = table(`${title}: those with no proof, no formula, or no winner at a start`, [
    "Game",
    "Way to play",
    "Time",
    "Status",
    "Why",
  ]);
  for (const { rows, seconds, status, hasFormula, grounds, winners } of results) {
    const [{ name, ways }] = rows as [Row];
    for (const [index, { start, winner }] of rows.filter(({ winner }) => /^\d+$/.test(winner)).entries()) {
      const found = winners[index] ?? "unknown";
      if (found !== "unknown" && found !== winner)
        session.wrong.push(`${name}; ${ways}, at ${start}: ${found}, not ${winner}`);
    }
    const why =
      status !== "proved"
        ? grounds
        : winners.includes("unknown")
          ? "No winner at a start."
          : hasFormula
            ? ""
            : "No formula.";
    if (why) row(name, ways, duration(seconds), status, why);
  }
  const inTime = results.filter(({ status, seconds }) => status === "proved" && seconds <= session.b);
  const formulas = inTime.filter(({ hasFormula }) => hasFormula).length;
  const middle = median(results, ({ seconds }) => seconds).seconds;
  const total = table(`${title}, through the command line`, ["Of", "Measure", "Result", "Verdict"]);
  const judge = (name: string, result: string, isMet: boolean) =>
    total(String(results.length), name, result, session.judge(`${title}: ${name}`, isMet));
  judge("Proved within 1 B", String(inTime.length), inTime.length >= Math.min(least.proved, results.length));
  judge("With a formula", String(formulas), formulas >= least.formulas);
  judge("Median", duration(middle), middle <= mostMedian);
}

export const theorems: Group = (session) => {
  measure(session, "Games of all sizes", "tests/data/all-sizes.tsv", { proved: Infinity, formulas: 0 }, 0.05);
  const { syndt } = session.settings.peers;
  if (syndt) measure(session, "SynDT's games", syndt, { proved: 190, formulas: 170 }, 0.02);
};
