// Finding moves by the pieces that they take.
import type { Gesture, RowsView, Stretch, Target } from "../../solver/protocol.ts";
import type { BoardMove, BoardProps } from "../board.ts";
import { markOf } from "../marks.ts";
import { type Spot, useSpots } from "../use-spots.ts";

export type RowsProps = BoardProps & { rows: RowsView };

export const keyOf = (stretches: Stretch[]) =>
  stretches
    .map(({ row, from, to }) => `${row} ${from} ${to}`)
    .sort()
    .join();

/** A piece, and all after it. */
export function tailOf({ sizes }: RowsView, row: number, place: number): Stretch {
  return { row, from: String(place), to: sizes[row] ?? "0" };
}

export function covers(target: Pick<Target, "stretches"> | undefined, row: number, place: number): boolean {
  return Boolean(
    target?.stretches.some(
      (each) => each.row === row && place >= Number(each.from) && place < Number(each.to),
    ),
  );
}

/** Each way to make each move on one row. A move and its mirror image are one move, but either may be played. */
export function waysOf(moves: BoardMove[]): (Stretch & { move: BoardMove; gesture: Gesture })[] {
  return moves.flatMap((move) =>
    (move.mirror ? [move, move.mirror] : [move]).flatMap((gesture) =>
      gesture.stretches.slice(0, 1).map((stretch) => ({ ...stretch, move, gesture })),
    ),
  );
}

export function winningMoveOn(row: number, { moves, mover }: BoardProps): BoardMove | undefined {
  return moves.find((move) => move.stretches[0]?.row === row && markOf(move.verdict, mover).kind === "win");
}

/** For boards on which pressing a piece takes it and all after it. */
export function useTails(props: RowsProps) {
  const spots = useSpots(props);
  const listed = new Map(props.moves.map((move) => [keyOf(move.stretches), move]));
  function tailSpot(row: number, place: number): Spot | undefined {
    const tail = tailOf(props.rows, row, place);
    const move = listed.get(keyOf([tail]));
    if (move || props.allMoves) return move && spots.spot(move);
    return spots.taking([tail], `Take ${Number(tail.to) - place} from pile ${row + 1}, leaving ${place}`);
  }
  return { ...spots, listed, tailSpot };
}
