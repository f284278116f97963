// Every game under every way to play, through each way in. What costs far more for each state than the rest is a cliff.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { median, output, timeCommand } from "./measure.ts";
import { duration, figure, table } from "./report.ts";
import type { Group, Session } from "./session.ts";

export interface Timed {
  seconds: number;
  /** A player, "none" where no single one is the answer, or "unknown". */
  winner: string;
}

const ways = [
  "",
  "; misere",
  "; order compensation",
  "; players 3",
  "; players 3; misere",
  "; players 3; alliance [0,2,1],[0,1,2],[0,2,1]",
  "; players 3; coalition {1}",
  "; players 3; versus-all",
  "; players 3; random 2",
  "; players 4; teams {1,3} {2,4}",
];
const worstShown = 10;
const mostTimesMedian = 20;

export const patienceSeconds = 10;

export function winnerIn({ status, winner }: { status: string; winner?: number | null }): string {
  return status === "solved" ? String(winner ?? "none") : "unknown";
}

function byCommandLine({ settings: { rig } }: Session, positions: string[]): Timed[] {
  return positions.map((position) => {
    const command = `{ "$1" solve "$2" --format json --threads 1 --time ${patienceSeconds} || test $? = 3; }`;
    const { seconds, printed } = timeCommand(rig, command, [join(rig.folders.native, "nimlab"), position]);
    return { seconds, winner: winnerIn(JSON.parse(printed)) };
  });
}

const byScript =
  (way: string) =>
  (_: Session, positions: string[]): Timed[] =>
    JSON.parse(
      output(process.execPath, ["--import", "tsx", "bench/cliffs-client.ts", way], JSON.stringify(positions)),
    );

const waysIn = [
  { name: "the command line", build: "native", time: byCommandLine },
  { name: "the JavaScript API", build: "wasm", time: byScript("api") },
  { name: "the page", build: "wasm", time: byScript("page") },
] as const;

export const cliffs: Group = (session) => {
  const games = readFileSync("bench/cliffs.tsv", "utf8")
    .trim()
    .split(/[\t\n]/)
    .slice(2);
  const counts = output(
    join(session.settings.rig.folders.native, "bench_states"),
    [],
    games.join("\n"),
  ).split("\n");
  const cases = games
    .flatMap((game, index) => ways.map((way) => ({ name: game + way, states: Number(counts[index]) })))
    .filter(({ name }) => session.wants(name));
  if (cases.length === 0) return;
  for (const { name: wayIn, time } of waysIn.filter(({ build }) => session.settings.builds.includes(build))) {
    const times = time(
      session,
      cases.map(({ name }) => name),
    );
    const rows = cases.map((item, index) => {
      const { seconds, winner } = times[index] as Timed;
      if (winner !== "unknown") session.record(item, winner, wayIn);
      return { ...item, seconds, winner, cost: winner === "unknown" ? Infinity : seconds / item.states };
    });
    const usual = median(rows, ({ cost }) => cost).cost;
    const row = table(
      `The worst of ${rows.length} through ${wayIn}, where the median is ${figure(usual * 1e6)} µs for a state`,
      ["Position", "Winner", "States", "Time", "µs a state", "× median", "Verdict"],
    );
    for (const { name, winner, states, seconds, cost } of rows
      .sort((a, b) => b.cost - a.cost)
      .slice(0, worstShown)) {
      const verdict = session.judge(`${name}, through ${wayIn}`, cost <= mostTimesMedian * usual);
      row(name, winner, String(states), duration(seconds), figure(cost * 1e6), figure(cost / usual), verdict);
    }
  }
};
