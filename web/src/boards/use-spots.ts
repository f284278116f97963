import { useState } from "preact/hooks";
import type { Gesture, Stretch, Target } from "../solver/protocol.ts";
import type { BoardMove, BoardProps } from "./board.ts";
import { type Mark, markOf } from "./marks.ts";
import { pressable } from "./pressable.ts";

export interface Spot {
  mark: Mark;
  /** Spread on the SVG element. Its CSS variable `--mark` is the winner's colour. */
  handlers: ReturnType<typeof pressable> & Record<string, unknown>;
}

/** Turns the places of a board into moves: marked with their winner, previewed when pointed at, played when pressed. */
export function useSpots({ term, moves, mover, pointed, editing, onMove }: BoardProps) {
  // A hovered element that vanishes with its move never reports that the pointer left.
  const [hovered, setHovered] = useState<{ target: Target; on: string }>();
  const playable = !editing && onMove;

  /** `move` is the listed move that the gesture makes, if there is one. */
  function spotAt(gesture: Gesture, move?: BoardMove): Spot {
    const mark = markOf(move?.verdict, mover);
    const style = { "--mark": mark.colour };
    if (!playable) return { mark, handlers: { style } };
    const point = () => setHovered({ target: gesture, on: term.text });
    const leave = () => setHovered(undefined);
    const press = pressable(mark.words ? `${gesture.words}: ${mark.words}` : gesture.words, () => {
      leave();
      playable(gesture === move ? move.move : gesture.stretches);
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

  const underPointer = hovered?.on === term.text ? hovered.target : undefined;
  return {
    /** A listed move, made in its own way or in its mirror's. */
    spot: (move: BoardMove, gesture: Gesture = move) => spotAt(gesture, move),
    /** Pieces to take, where the move may not be listed. Core says whether the rules allow it. */
    taking: (stretches: Stretch[], words: string, move?: BoardMove) =>
      spotAt({ stretches, words, squares: [], vertices: [], removes: [] }, move),
    previewed: editing ? undefined : (underPointer ?? moves.find(({ move }) => move === pointed)),
  };
}
