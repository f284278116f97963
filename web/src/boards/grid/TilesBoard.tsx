import { Frame } from "../Frame.tsx";
import { Marker } from "../Marker.tsx";
import { pressable } from "../pressable.ts";
import "./tiles.css";
import type { Square, Target } from "../../solver/protocol.ts";
import { TooLarge } from "../TooLarge.tsx";
import { useSpots } from "../use-spots.ts";
import { Ranks, rankMargin } from "./Ranks.tsx";
import { type GridProps, keyOf } from "./squares.ts";

const side = 68;
const mostSquares = 500;

const x = ({ column }: Square) => (column + 0.5) * side;
const y = ({ row }: Square) => (row + 0.5) * side;
const corner: Square = { row: 0, column: 0 };

export function TilesBoard(props: GridProps) {
  const { term, moves, played, editing, onEdit } = props;
  const { rows, columns, occupied } = props.grid;
  const { spot, previewed } = useSpots(props);
  if (rows * columns > mostSquares) return <TooLarge term={term} />;
  const covered = new Set(occupied.map(keyOf));
  const underDominoes = new Set(played.flatMap(({ squares }) => squares.map(keyOf)));

  function tile(square: Square) {
    const key = keyOf(square);
    const label = `${covered.has(key) ? "Free" : "Block"} row ${square.row + 1}, column ${square.column + 1}`;
    return (
      <g
        key={key}
        class={`piece ${covered.has(key) && !underDominoes.has(key) ? "blocked" : "fixed"}`}
        {...(editing && pressable(label, () => onEdit?.({ square })))}
      >
        <rect class="face" x={x(square) - 32} y={y(square) - 32} width={64} height={64} rx={6} />
      </g>
    );
  }

  function domino({ squares: [first = corner, second = first] }: Target, look: string) {
    const half = side / 2 - 6;
    const [middleX, middleY] = [(x(first) + x(second)) / 2, (y(first) + y(second)) / 2];
    return (
      <g key={`${look} ${keyOf(first)} ${keyOf(second)}`} class={`domino ${look}`}>
        <rect
          x={x(first) - half}
          y={y(first) - half}
          width={x(second) - x(first) + 2 * half}
          height={y(second) - y(first) + 2 * half}
          rx={9}
        />
        <path
          d={y(first) === y(second) ? `M${middleX} ${middleY - 18}v36` : `M${middleX - 18} ${middleY}h36`}
        />
        {[first, second].map((square) => (
          <circle key={keyOf(square)} cx={x(square)} cy={y(square)} r={5} />
        ))}
      </g>
    );
  }

  return (
    <Frame
      look="tiles"
      label={`A board of ${rows} rows and ${columns} columns`}
      width={rankMargin + columns * side}
      height={rankMargin + rows * side}
      pitch={side / Math.SQRT2}
      compact={props.compact}
    >
      <g transform={`translate(${rankMargin} ${rankMargin})`}>
        <Ranks rows={rows} columns={columns} side={side} />
        {Array.from({ length: rows * columns }, (_, index) =>
          tile({ row: Math.floor(index / columns), column: index % columns }),
        )}
        {played.map((move) => domino(move, "laid"))}
        {previewed && domino(previewed, "previewed")}
        {!editing &&
          moves.map((move) => {
            const [first = corner, second = first] = move.squares;
            return (
              <Marker
                key={move.move}
                spot={spot(move)}
                x={(x(first) + x(second)) / 2}
                y={(y(first) + y(second)) / 2}
                r={props.compact ? 17 : 14}
                reach={23}
              />
            );
          })}
      </g>
    </Frame>
  );
}
