// Games written as rules, beside plain loops in C++.
import { join } from "node:path";
import { output } from "./measure.ts";
import { duration, figure, table } from "./report.ts";
import type { Group } from "./session.ts";

const games: [name: string, loop: string, position: string][] = [
  ["At most half to 20,000", "half", "game(n -> n - k for k in 1..n/2 @ 20000)"],
  ["Subtract a square to 10^6", "square", "game(n -> n - k^2 for k in 1..sqrt(n) @ 10^6)"],
  [
    "Wythoff to 300 × 300",
    "wythoff",
    "game((a, b) -> (a - k, b) for k in 1..a; (a, b - k) for k in 1..b; (a - k, b - k) for k in 1..min(a, b) @ (300, 300))",
  ],
];

const targets = { native: 5, wasm: 10 };

export const besideHand = ["Result", "By hand", "Time", "Ratio", "Target", "Verdict"];

export const written: Group = (session) => {
  const row = table("Rules that users write, beside a native loop written by hand", [
    "Work",
    "Build",
    ...besideHand,
  ]);
  for (const [name, loop, position] of games.filter(([title]) => session.wants(title))) {
    const [nimber, byHand = 0] = output(join(session.settings.rig.folders.native, "bench_by_hand"), [loop])
      .split(" ")
      .map(Number);
    for (const build of session.settings.builds) {
      const { result, seconds } = session.solve(
        { name, position, asks: "nimber", expected: `*${nimber}` },
        build,
        60,
      );
      const met = result !== undefined && seconds <= targets[build] * byHand;
      row(
        name,
        build,
        result ?? "unknown",
        duration(byHand),
        duration(seconds),
        figure(seconds / byHand),
        String(targets[build]),
        session.judge(`${name}, ${build}`, met),
      );
    }
  }
};
