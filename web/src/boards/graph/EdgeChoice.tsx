// An edge along which there are several moves, which differ in what they leave on it.
import { Badge } from "../Badge.tsx";
import type { BoardMove } from "../board.ts";
import { markOf } from "../marks.ts";
import { pressable } from "../pressable.ts";
import type { Spot } from "../use-spots.ts";
import { type Frame, keptWithin, type Point } from "./geometry.ts";

const [pitch, perLine, mostOffered] = [54, 4, 12];
const fullView = 420;

interface ChoiceProps {
  moves: BoardMove[];
  mover: number;
  place: Point;
  /** What is in view, which the choice must not leave. */
  frame: Frame;
  spot(move: BoardMove): Spot;
  onClose(): void;
}

export function EdgeChoice({ moves, mover, place, frame, spot, onClose }: ChoiceProps) {
  const wins = moves.filter(({ verdict }) => markOf(verdict, mover).kind === "win");
  const offered =
    moves.length > mostOffered ? [...new Set([...wins, ...moves])].slice(0, mostOffered) : moves;
  const [width, height] = [
    Math.min(offered.length, perLine) * pitch,
    Math.ceil(offered.length / perLine) * pitch + 30,
  ];
  // It has about one size on the screen, however far the graph is zoomed.
  const scale = Math.max(frame.width, frame.height) / fullView;
  const [x, y] = keptWithin(
    frame,
    place,
    Math.min((scale * Math.max(width, height)) / 2 + 8, frame.width / 2, frame.height / 2),
  );
  return (
    <g
      class="edge-choice"
      transform={`translate(${x} ${y}) scale(${scale}) translate(${-width / 2} ${-height / 2})`}
    >
      <rect
        class="sheet"
        x={-6}
        y={-4}
        width={width + 12}
        height={height + 8}
        rx={12}
        {...pressable("Close the choice", onClose)}
      />
      <text class="caption" x={width / 2} y={10} font-size={15}>
        Leave
      </text>
      {offered.map((move, index) => {
        const { mark, handlers } = spot(move);
        return (
          <g
            key={move.move}
            class="piece fixed"
            transform={`translate(${((index % perLine) + 0.5) * pitch} ${Math.floor(index / perLine) * pitch + 58})`}
            {...handlers}
          >
            <circle class="face" r={21} />
            <text font-size={18} style={{ fill: "var(--ink)" }}>
              {move.caption}
            </text>
            <Badge mark={mark} x={10} y={-22} />
          </g>
        );
      })}
    </g>
  );
}
