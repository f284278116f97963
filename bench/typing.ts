// How soon the picture under Write follows a keystroke.
import { output } from "./measure.ts";
import { duration, table } from "./report.ts";
import type { Group } from "./session.ts";

export interface Redraw {
  game: string;
  side: number;
  shown: string;
  seconds: number;
  /** The longest that the page could not have taken a key. */
  stall: number;
}

const mostSeconds = 0.15;

export const typing: Group = (session) => {
  if (!session.settings.builds.includes("wasm")) return;
  const redraws: Redraw[] = JSON.parse(
    output(process.execPath, ["--import", "tsx", "bench/typing-client.ts"], ""),
  );
  const row = table("The map after a keystroke, in Chromium", [
    "Game",
    "Map",
    "Shows",
    "Whole after",
    "Longest stall",
    "Verdict",
  ]);
  for (const { game, side, shown, seconds, stall } of redraws) {
    const verdict = session.judge(
      `${game}: a map of ${side} with ${shown}`,
      (side <= 300 ? seconds : stall) <= mostSeconds,
    );
    row(game, `${side} × ${side}`, shown, duration(seconds), duration(stall), verdict);
  }
};
