import { useRef, useState } from "preact/hooks";
import { type Mark, markOf } from "./marks.ts";
import { pressable } from "./pressable.ts";
import type { BoardMove, BoardProps } from "./registry.ts";

export interface Spot {
  mark: Mark;
  /** Spread on the SVG element. Its CSS variable `--mark` is the winner's colour. */
  handlers: ReturnType<typeof pressable> & Record<string, unknown>;
}

/** Turns the places of a board into moves: marked with their winner, previewed when pointed at, played when pressed. */
export function useSpots({ moves, mover, prefix, pointed, editing, onMove }: BoardProps) {
  const [hovered, setHovered] = useState<{ at: string[]; among: BoardMove[] }>();
  const listed = new Map(moves.map((move) => [move.move, move]));
  const playable = !editing && onMove;
  // A hovered element that vanishes with its move never reports that the pointer left.
  const stillHovered = hovered?.among[0]?.move === moves[0]?.move && hovered?.among.length === moves.length;

  /** `move` is the text to play, without its prefix; `listedAs` is its text in the list, if that differs. */
  function spot(move: string, at: (string | number)[], label: string, listedAs = move): Spot {
    const mark = markOf(listed.get(prefix + listedAs)?.verdict, mover);
    const style = { "--mark": mark.colour };
    if (!playable) return { mark, handlers: { style } };
    const point = () => setHovered({ at: at.map(String), among: moves });
    const leave = () => setHovered(undefined);
    const press = pressable(mark.words ? `${label}: ${mark.words}` : label, () => {
      leave();
      playable(prefix + move);
    });
    const onPointerEnter = (event: PointerEvent) => event.pointerType !== "touch" && point();
    return {
      mark,
      handlers: {
        style,
        ...press,
        onPointerEnter,
        onPointerLeave: leave,
        onFocusIn: point,
        onFocusOut: leave,
      },
    };
  }

  const previewed = editing ? undefined : (stillHovered && hovered?.at) || listed.get(pointed ?? "")?.at;
  return { spot, isListed: (move: string) => listed.has(prefix + move), previewed: previewed?.map(Number) };
}

/** The largest that a size has been since play started, so that a board does not shrink under the pointer. */
export function useHighWater(size: number, { played }: BoardProps): number {
  const most = useRef(0);
  if (size > most.current || played.length === 0) most.current = size;
  return most.current;
}
