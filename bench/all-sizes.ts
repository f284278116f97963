// Games at sizes near 10^18, which only a theorem answers.
import { readFileSync } from "node:fs";
import type { TheoremAnswer } from "../js/contract.ts";
import { type Build, measure, median } from "./measure.ts";
import { duration, figure, table } from "./report.ts";
import type { Group, Session } from "./session.ts";
import { inTurns } from "./turns.ts";

interface Row {
  name: string;
  rule: string;
  states: string;
  ways: string;
  start: string;
  winner: string;
}

interface Proving {
  seconds: number;
  status: string;
  hasFormula: boolean;
  grounds: string;
  solvesStarts: boolean;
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

const slowerBy: Record<Build, number> = { native: 1, wasm: 2.5 };

function proved(session: Session, build: Build, rows: Row[]): Proving {
  const [{ rule, states, ways }] = rows as [Row];
  const state = rule.slice(0, rule.indexOf("->")).trim();
  const ranges = `${state.replace(/[()]/g, "")} in 0..${states === "all" ? "" : ` where ${states}`}`;
  const request = { position: `game(${rule} @ ${state}); ${ways}`, ranges, time: 20, threads: 1 };
  const { seconds, answer } = measure(session.settings.rig, build, request, "theorem");
  const { status, cases, grounds } = answer as unknown as TheoremAnswer;
  const starts =
    status === "proved" && build === "native" ? rows.filter(({ winner }) => /^\d+$/.test(winner)) : [];
  const winners = starts.map(({ start, winner }) => {
    const position = `game(${rule} @ ${start}); ${ways}`;
    return session.solve({ name: position, position, asks: "winner", expected: `P${winner}` }, build, 20)
      .result;
  });
  const hasFormula = cases.length > 0 && cases.every(({ when }) => when !== null);
  return { seconds, status, hasFormula, grounds, solvesStarts: !winners.includes(undefined) };
}

function measureTable(
  session: Session,
  build: Build,
  name: string,
  path: string,
  least: { proved: number; formulas: number },
  mostMedian: number,
): void {
  const games = gamesIn(path).filter(([row]) => session.wants(`${row?.name}`));
  if (games.length === 0) return;
  const title = `${name}, ${build}`;
  const results = games.map((rows) => ({ rows, ...proved(session, build, rows) }));
  const row = table(`${title}: those with no proof, no formula, or no winner at a start`, [
    "Game",
    "Way to play",
    "Time",
    "Status",
    "Why",
  ]);
  for (const { rows, seconds, status, hasFormula, grounds, solvesStarts } of results) {
    const [{ name, ways }] = rows as [Row];
    const why =
      status !== "proved"
        ? grounds
        : !solvesStarts
          ? "No winner at a start."
          : hasFormula
            ? ""
            : "No formula.";
    if (why) row(name, ways, duration(seconds), status, why);
  }
  const inTime = results.filter(
    ({ status, seconds }) => status === "proved" && seconds <= slowerBy[build] * session.b,
  );
  const formulas = inTime.filter(({ hasFormula }) => hasFormula).length;
  const middle = median(results, ({ seconds }) => seconds).seconds;
  const total = table(title, ["Of", "Measure", "Result", "Verdict"]);
  const judge = (name: string, result: string, isMet: boolean) =>
    total(String(results.length), name, result, session.judge(`${title}: ${name}`, isMet));
  judge("Proved within 1 B", String(inTime.length), inTime.length >= Math.min(least.proved, results.length));
  judge("With a formula", String(formulas), formulas >= least.formulas);
  judge("Median", duration(middle), middle <= slowerBy[build] * mostMedian);
}

const rooks = "(a, b) -> (a - k, b) for k in 1..a; (a, b - k) for k in 1..b";
/** Large enough for the prover to be tried, and searched before it has found anything. */
const searched = [
  `game(${rooks}; (a - k, b - l) for k in 1..min(a, b), l in k..min(b, k + 2) @ (1500, 2000))`,
  `game(${rooks}; (a - k, b - 2*k) for k in 1..min(a, b/2); (a - k, b - k) for k in 1..min(a, b) @ (4000, 5000)); misere`,
  "game(n -> n/2 where n > 0; n/3 where n > 0; n/5 where n > 0 @ 10^15)",
  "staircase(20,20,20,20); misere",
];

function measureTrying(session: Session): void {
  const row = table("What it costs to try the prover", ["Position", "With", "Without", "Ratio", "Verdict"]);
  for (const position of searched.filter((name) => session.wants(name))) {
    const item = { name: position, position, asks: "winner" } as const;
    const [on = 0, off = 0] = inTurns(session, [item, { ...item, off: ["pattern"] }]).map(
      ({ seconds }) => seconds,
    );
    row(
      `…${position.slice(-48)}`,
      duration(on),
      duration(off),
      figure(on / off),
      session.judge(position, on <= 1.1 * off),
    );
  }
}

export const theorems: Group = (session) => {
  const { builds, peers } = session.settings;
  for (const build of builds) {
    measureTable(
      session,
      build,
      "Games of all sizes",
      "tests/data/all-sizes.tsv",
      { proved: Infinity, formulas: 0 },
      0.05,
    );
    if (peers.syndt)
      measureTable(session, build, "SynDT's games", peers.syndt, { proved: 190, formulas: 170 }, 0.02);
  }
  if (builds.includes("native")) measureTrying(session);
};
