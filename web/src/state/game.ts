// A game as the user has it: where it started, the moves tried, and how it is laid out.
import type { Layout } from "../solver/protocol.ts";
import { continuations, lineThrough, type Variation, withLine, withoutLine } from "./variations.ts";

export type { Layout };

export interface Game {
  readonly start: string;
  /** The moves from `start` to the position on the screen. */
  readonly history: string[];
  /** `history`, and the moves that followed it before the game was walked back. */
  readonly line: string[];
  readonly variations: Variation[];
  /** By term. Null leaves the layout to the board. */
  readonly layouts: (Layout | null)[];
  /** The rules that it had before, the latest first, so that going back to them finds them as they were. */
  readonly earlierRules: string[];
}

export function freshGame(start: string): Game {
  return { start, history: [], line: [], variations: [], layouts: [], earlierRules: [] };
}

export const startsWith = (line: readonly string[], moves: readonly string[]) =>
  moves.every((move, index) => move === line[index]);

type Played = Pick<Game, "start" | "history">;

/** Whether both stand at one position, reached by the same moves. */
export function isSameLine(a: Played | null, b: Played | null): boolean {
  if (!a || !b) return a === b;
  return a.start === b.start && a.history.length === b.history.length && startsWith(a.history, b.history);
}

/** The game in the solver's own spelling, with its line among the moves tried. */
export function spelled(game: Game, { start, history }: Played): Game {
  const line = startsWith(game.line, history) ? game.line : history;
  return { ...game, start, history, line, variations: withLine(game.variations, line) };
}

/** Stays on the line if it leads there, and else follows the moves that were tried first. */
export function walkedTo(game: Game, history: string[]): Game {
  return {
    ...game,
    history,
    line: startsWith(game.line, history) ? game.line : lineThrough(game.variations, history),
  };
}

export const withoutMoves = <Kind extends Game>(game: Kind): Kind => ({
  ...game,
  history: [],
  line: [],
  variations: [],
});

export function withLayout(layouts: Game["layouts"], term: number, layout: Layout | null): Game["layouts"] {
  const length = Math.max(layouts.length, term + 1);
  return Array.from({ length }, (_, index) => (index === term ? layout : (layouts[index] ?? null)));
}

/** Takes back the last move, and forgets it and all that followed. */
export function withoutLastMove(game: Game): Game | undefined {
  const { variations, history } = game;
  if (history.length === 0) return undefined;
  const [kept, earlier] = [withoutLine(variations, history), history.slice(0, -1)];
  return { ...game, history: earlier, line: lineThrough(kept, earlier), variations: kept };
}

/** A way through the moves already tried. It gives the history to go to, if there is one. */
export type Walk = (game: Game) => string[] | undefined;

export const oneBack: Walk = ({ history }) => (history.length > 0 ? history.slice(0, -1) : undefined);

export const oneOn: Walk = ({ variations, history, line }) => {
  const next = line[history.length] ?? continuations(variations, history)[0]?.move;
  return next === undefined ? undefined : [...history, next];
};

export const toTheEnd: Walk = ({ variations, line }) => lineThrough(variations, line);

/** Swaps the last move for the one tried before or after it. */
export function sideways(step: 1 | -1): Walk {
  return ({ variations, history }) => {
    const earlier = history.slice(0, -1);
    const siblings = history.length > 0 ? continuations(variations, earlier) : [];
    const sibling = siblings[siblings.findIndex((node) => node.move === history.at(-1)) + step];
    return sibling && [...earlier, sibling.move];
  };
}
