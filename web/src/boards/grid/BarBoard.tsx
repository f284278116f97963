import { Badge } from "../Badge.tsx";
import { Frame } from "../Frame.tsx";
import { pressable } from "../pressable.ts";
import "./bar.css";
import { TooLarge } from "../TooLarge.tsx";
import { useRooms } from "../use-room.ts";
import { useSpots } from "../use-spots.ts";
import { Ranks, rankMargin } from "./Ranks.tsx";
import { type GridProps, keyOf, movesBySquare } from "./squares.ts";

const side = 64;
const mostSquares = 1000;
const skull = "M0-17c9 0 15 6 15 14c0 5-2 8-6 10v7h-18v-7c-4-2-6-5-6-10c0-8 6-14 15-14z";

export function BarBoard(props: GridProps) {
  const { term, moves, editing, onEdit } = props;
  const { spot, previewed } = useSpots(props);
  const { lengths } = props.grid;
  const bites = movesBySquare(moves);
  const sides = [lengths.length, lengths[0] ?? 1];
  const [rows = 1, columns = 1] = useRooms(
    sides,
    sides.map((length) => length + (editing ? 2 : 0)),
    props,
  );
  if (rows * columns > mostSquares) return <TooLarge term={term} />;

  const reshape = (row: number, column: number, present: boolean) =>
    pressable(`${present ? "Remove" : "Fill out to"} row ${row + 1}, column ${column + 1}`, () =>
      onEdit?.({ square: { row, column } }),
    );

  function square(row: number, column: number) {
    const present = column < (lengths[row] ?? 0);
    const poison = row === 0 && column === 0;
    const move = bites.get(keyOf({ row, column }));
    const bite = move && spot(move);
    const eaten =
      present && previewed?.squares.some((corner) => row >= corner.row && column >= corner.column);
    return (
      <g
        key={`${row} ${column}`}
        class={`piece ${present ? "chocolate" : "vacant"} ${eaten ? "vanishing" : ""}`}
        transform={`translate(${(column + 0.5) * side} ${(row + 0.5) * side})`}
        {...bite?.handlers}
        {...(editing && !poison && reshape(row, column, present))}
      >
        <rect class="face" x={-31} y={-31} width={62} height={62} rx={5} />
        {present && <rect class="top" x={-23} y={-24} width={46} height={46} rx={4} />}
        {bite && <Badge mark={bite.mark} x={0} y={-1} r={14} />}
        {poison && (
          <g class="poison">
            <path d={skull} />
            <circle cx={-6} cy={-2} r={4} />
            <circle cx={6} cy={-2} r={4} />
            <path class="teeth" d="M-3 9v5M3 9v5" />
          </g>
        )}
      </g>
    );
  }

  return (
    <Frame
      look="bar"
      label={`A bar with rows of ${lengths.join(", ")} squares`}
      width={rankMargin + columns * side}
      height={rankMargin + rows * side}
      pitch={side}
      compact={props.compact}
    >
      <g transform={`translate(${rankMargin} ${rankMargin})`}>
        <Ranks rows={rows} columns={columns} side={side} />
        {Array.from({ length: rows * columns }, (_, index) =>
          square(Math.floor(index / columns), index % columns),
        )}
      </g>
    </Frame>
  );
}
