// How a verdict is worded and marked, the same on every board and in every list.
import type { Verdict } from "../solver/protocol.ts";
import { playerColour } from "../ui/PlayerChip.tsx";

export interface Mark {
  /** For the player who makes the move. A win is drawn solid and the rest hollow, so that colour is never alone. */
  kind: "win" | "loss" | "open" | "unknown";
  /** The winner's colour, as CSS. */
  colour: string;
  /** A character or two for a badge: the winner's number. Empty when unknown. */
  badge: string;
  /** "Player 2 wins". Empty when unknown. */
  words: string;
}

const list = new Intl.ListFormat("en-GB");

export function playersNamed(players: number[]): string {
  return `${players.length === 1 ? "Player" : "Players"} ${list.format(players.map(String))}`;
}

export function fractionValue(fraction: string): number {
  const [top = "0", bottom = "1"] = fraction.split("/");
  return Number((BigInt(top) * 1_000_000n) / BigInt(bottom)) / 1_000_000;
}

/** A chance short of certainty never rounds to 0% or 100%. */
export function percent(fraction: string): string {
  const rounded = Math.round(fractionValue(fraction) * 100);
  return `${fraction.includes("/") ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

export function markOf(verdict: Verdict | null | undefined, mover: number): Mark {
  if (!verdict || verdict.outcome === "unknown")
    return { kind: "unknown", colour: "var(--edge)", badge: "", words: "" };
  const open = (badge: string, words: string): Mark => ({
    kind: "open",
    colour: "var(--muted)",
    badge,
    words,
  });
  const winners = verdict.winners?.length ? verdict.winners : verdict.winner === null ? [] : [verdict.winner];
  const [first] = winners;
  if (first !== undefined) {
    const wins = winners.includes(mover);
    const words = `${playersNamed(winners)} ${winners.length === 1 ? "wins" : "win"}`;
    return {
      kind: wins ? "win" : "loss",
      colour: playerColour(first),
      badge: String(wins ? mover : first),
      words,
    };
  }
  if (verdict.outcome === "draw") return open("=", "Draw: play can go on for ever");
  const chance = verdict.chances?.[mover - 1];
  if (chance) return open(percent(chance), `Player ${mover} wins with chance ${chance}`);
  if (verdict.payoffs)
    return open(String(verdict.payoffs[mover - 1]), `Payoffs ${verdict.payoffs.join(", ")}`);
  return open("–", "Nobody can force a win");
}

export function nimberText(nimber: string): string {
  return `∗${nimber}`;
}
