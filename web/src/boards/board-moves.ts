import type { Analysis } from "../solver/analyse.ts";
import type { Description, MoveView } from "../solver/protocol.ts";
import type { BoardMove } from "./board.ts";

/** The legal moves, each with its verdict if that is known. Winning moves that were too many to list come first. */
export function boardMoves(description: Description, verdicts?: Analysis["moves"]): BoardMove[] {
  const moves = description.moves.map((move) => ({ ...move, verdict: verdicts?.get(move.move) }));
  if (description.allMoves || !verdicts) return moves;
  const listed = new Set(moves.map(({ move }) => move));
  const unlisted = [...verdicts.values()].flatMap((verdict) =>
    verdict.view && !listed.has(verdict.move) ? { ...verdict.view, verdict } : [],
  );
  return [...unlisted, ...moves];
}

/** The moves that have no place of their own on the board, and are made from a list. */
export function unplacedMoves({ terms, moves }: Description): MoveView[] {
  return moves.filter(({ term, stretches, squares, vertices }) => {
    const places = { grid: squares, rows: stretches, graph: vertices, plain: [], nothing: [] };
    return places[terms[term]?.drawn ?? "nothing"].length === 0;
  });
}
