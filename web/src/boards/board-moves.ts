import type { Description, MoveVerdict } from "../solver/protocol.ts";
import type { BoardMove } from "./registry.ts";

/** A winning move that the description had no room to list, placed by its text. */
function unlisted(verdict: MoveVerdict): BoardMove {
  const [, term = "1", pile, left] = /^(?:(\d+)\/)?(?:(\d+):\d+>(\d+)$)?/.exec(verdict.move) ?? [];
  const at = pile && left ? [String(Number(pile) - 1), left] : [];
  return { move: verdict.move, term: Number(term) - 1, at, verdict };
}

/** The legal moves, each with its verdict if that is known. */
export function boardMoves(
  description: Description,
  verdicts?: ReadonlyMap<string, MoveVerdict>,
): BoardMove[] {
  const moves = description.moves.map((move) => ({ ...move, verdict: verdicts?.get(move.move) }));
  if (description.allMoves || !verdicts) return moves;
  const listed = new Set(moves.map(({ move }) => move));
  return [...[...verdicts.values()].filter(({ move }) => !listed.has(move)).map(unlisted), ...moves];
}
