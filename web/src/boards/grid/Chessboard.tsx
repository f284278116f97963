// A piece that stands on two numbers: Wythoff's queen, or the state of a written game.
import { work } from "../../solver/solver.ts";
import { useAnswer } from "../../solver/use-answer.ts";
import { Reveal } from "../../state/reveal.ts";
import { Badge } from "../Badge.tsx";
import { Frame } from "../Frame.tsx";
import { pressable } from "../pressable.ts";
import "./chessboard.css";
import { TooLarge } from "../TooLarge.tsx";
import { useRoom } from "../use-room.ts";
import { useSpots } from "../use-spots.ts";
import { type GridProps, keyOf, movesBySquare } from "./squares.ts";

export const farthestSquare = 30;
const side = 44;
/** On a larger board the squares are small, so what is written on them is drawn larger, and every other rank is numbered. */
const roomyUpTo = 13;
const crown = "M-13 13l-4-22l10 9l7-15l7 15l10-9l-4 22z";
const disc = "M-13 0a13 13 0 1 0 26 0a13 13 0 1 0-26 0z";

/** The P positions mean something for two players in turn; in a sum, only in normal play. */
function useLosingSquares({ term, rules, isAlone, reveal }: GridProps, size: number): Set<string> {
  const { alternates, misere } = rules;
  const wanted = alternates && reveal >= Reveal.moves && size <= farthestSquare + 1 && (isAlone || !misere);
  // They do not depend on where the queen stands.
  const { answer } = useAnswer(
    JSON.stringify([wanted, term.text.replace(/[\d\s(),]*$/, ""), misere, size]),
    async (signal) => {
      const request = { position: term.text, misere, size, time: 3 };
      return wanted ? (await work("losing-squares", request, { signal, lane: 1 })).squares : [];
    },
  );
  return new Set(answer?.map(keyOf));
}

export function Chessboard(props: GridProps) {
  const { term, grid, moves, editing, onEdit } = props;
  const { spot, previewed } = useSpots(props);
  const { column: queenX = 0, row: queenY = 0 } = grid.occupied[0] ?? {};
  const slides = movesBySquare(moves);
  const reach = Math.max(
    queenX,
    queenY,
    ...(editing ? [] : moves).flatMap(({ squares }) => squares.flatMap(({ row, column }) => [row, column])),
  );
  const piece = term.written ? "piece" : "queen";
  const size = useRoom(
    reach + 1,
    Math.max(8, Math.min(reach + (editing ? 3 : 1), Math.max(reach, farthestSquare) + 1)),
    props,
  );
  const losing = useLosingSquares(props, size);
  if (size > farthestSquare + 1) return <TooLarge term={term} />;
  const growth = props.compact ? 1 : Math.max(1, size / roomyUpTo);
  const margin = 26 * growth;
  const centre = (x: number, y: number) => [margin + (x + 0.5) * side, (size - y - 0.5) * side] as const;

  function square(x: number, y: number) {
    const square = { row: y, column: x };
    const move = slides.get(keyOf(square));
    const slide = move && spot(move);
    const place = editing && pressable(`Put the ${piece} on ${x}, ${y}`, () => onEdit?.({ square }));
    const isLosing = losing.has(keyOf(square));
    const bare = !slide?.mark.badge && !(x === queenX && y === queenY);
    return (
      <g
        key={`${x} ${y}`}
        class={`square ${(x + y) % 2 ? "" : "dark"} ${isLosing ? "losing" : ""}`}
        transform={`translate(${centre(x, y)})`}
        {...slide?.handlers}
        {...place}
      >
        <rect class="tile" x={-side / 2} y={-side / 2} width={side} height={side} />
        {isLosing && (bare || growth === 1) && (
          <text x={bare ? 0 : -16} y={bare ? 0 : -14} font-size={bare ? Math.min(36, 18 * growth) : 13}>
            P
          </text>
        )}
        {slide?.mark.kind === "unknown" && !isLosing && <circle class="dot" r={6} />}
        {slide && <Badge mark={slide.mark} x={0} y={0} r={Math.min(20, 13 * growth)} />}
      </g>
    );
  }

  const target = previewed?.squares[0];
  return (
    <Frame
      look="chessboard"
      label={`A ${piece} on column ${queenX}, row ${queenY}`}
      width={margin + size * side}
      height={margin + size * side}
      pitch={side}
      compact={props.compact}
    >
      {Array.from({ length: size * size }, (_, index) => square(index % size, Math.floor(index / size)))}
      <rect class="rim" x={margin} y={0} width={size * side} height={size * side} />
      {Array.from(
        { length: size },
        (_, index) =>
          (growth < 1.3 || index % 2 === 0) && (
            <g key={index}>
              <text
                class="caption"
                x={centre(index, 0)[0]}
                y={size * side + 16 * growth}
                font-size={15 * growth}
              >
                {index}
              </text>
              <text class="caption" x={margin / 2} y={centre(0, index)[1]} font-size={15 * growth}>
                {index}
              </text>
            </g>
          ),
      )}
      {target && <path class="route" d={`M${centre(queenX, queenY)}L${centre(target.column, target.row)}`} />}
      <path
        class="queen"
        d={term.written ? disc : crown}
        transform={`translate(${centre(queenX, queenY)})`}
      />
    </Frame>
  );
}
