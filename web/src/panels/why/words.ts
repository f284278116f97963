// Phrases that several accounts share.
import type { RulesView, Verdict } from "../../solver/protocol.ts";
import { listed, spoken } from "../../ui/words.ts";

export function distinctNimbers(nimbers: (string | null)[]): bigint[] {
  return [...new Set(nimbers)].map((nimber) => BigInt(nimber ?? 0)).sort((a, b) => Number(a - b));
}

/** The winners that a player would like, best first. */
export function wishesOf({ alliance, players }: RulesView, player: number): number[] {
  return (alliance[player - 1] ?? []).map((offset) => ((player - 1 + offset) % players) + 1);
}

/** Whether play is simply one side against another. */
export function isDuel(rules: RulesView): boolean {
  if (rules.model !== "alliance") return rules.sides.length > 0;
  return rules.players === 2 && rules.alliance.every(([first]) => first === 0);
}

export function endingWords({ model, misere }: RulesView): string {
  if (model === "payoffs") return "The token has no move left, so the payoffs written there are paid.";
  if (!misere) return "No move is left, and the last to move wins.";
  if (model === "teams") return "No move is left, and in misère play the team that moved last loses.";
  return "No move is left, and in misère play the next player after the last to move wins.";
}

/** To follow the reason for a decision. `equals` is how many moves are as good. */
export function moveWords(move: { words: string }, equals: number): string {
  return ` ${equals > 1 ? "A move that does so" : "The move"}: ${spoken(move)}.`;
}

export interface Decision {
  mover: number;
  result: Verdict;
  /** The value of every move. */
  options: Verdict[];
  /** Where the winner stands among the mover's wishes, from 0. */
  preference: number;
}

function preferenceWords(rules: RulesView, { mover, result, options, preference }: Decision): string {
  const offered = [...new Set(options.map(({ winner }) => winner ?? 0))].sort((a, b) => a - b);
  const wishes = wishesOf(rules, mover).slice(0, Math.max(4, preference + 1));
  const rank = ["first", "second", "third", "fourth"][preference];
  const taken = rank ? `their ${rank} choice` : `their choice number ${preference + 1}`;
  const order = `Player ${mover} would like the winner to be Player ${wishes.join(", else ")}.`;
  return offered.length === 1
    ? `${order} Every move makes it Player ${result.winner}, ${taken}.`
    : `${order} The moves offer Players ${listed(offered)}, so they take Player ${result.winner}, ${taken}.`;
}

/** How the mover gets from the values of the moves to the value of the position. */
export function decisionWords(rules: RulesView, decision: Decision): string {
  const { mover, result } = decision;
  const who = `Player ${mover}`;
  if (result.payoffs)
    return `${who} takes the move that pays them most, ${result.payoffs[mover - 1]}; in a tie, the first.`;
  if (rules.random === mover) return `${who} picks a move at random, so the chances are the moves' average.`;
  if (result.chances) return `${who} takes a move that gives them the best chance to win.`;
  if (rules.model === "alliance" && !isDuel(rules)) return preferenceWords(rules, decision);
  if (result.winner === mover || result.winners?.includes(mover))
    return `${who} has a move that keeps the win, and one is enough.`;
  if (result.outcome === "draw") return `${who} has no winning move, but can keep the draw.`;
  if (result.winner === null && !result.winners)
    return `${who} has no winning move, but need not hand the win to any one player.`;
  return `Whatever ${who} does, the result is the same.`;
}
