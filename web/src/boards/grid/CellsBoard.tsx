// A row or a grid of a written game's marks. A move is made by pointing at a cell that it changes.
import { useState } from "preact/hooks";
import type { Cell } from "../../solver/protocol.ts";
import { Button } from "../../ui/Button.tsx";
import { Badge } from "../Badge.tsx";
import type { BoardMove } from "../board.ts";
import { Frame } from "../Frame.tsx";
import { MarkChip } from "../MarkChip.tsx";
import { markOf } from "../marks.ts";
import { pressable } from "../pressable.ts";
import { useSpots } from "../use-spots.ts";
import "./cells.css";
import { Ranks, rankMargin } from "./Ranks.tsx";
import { type GridProps, keyOf } from "./squares.ts";

const side = 60;
const longestRow = 15;
const wrappedRow = 10;

/** If the first cell that a move changes tells it from the others, that alone is pressed. */
function movesByCell(moves: BoardMove[]): Map<string, BoardMove[]> {
  const firsts = moves.flatMap(({ squares }) => squares.slice(0, 1).map(keyOf));
  const depth = new Set(firsts).size === firsts.length ? 1 : undefined;
  const byCell = new Map<string, BoardMove[]>();
  for (const move of moves) {
    for (const key of move.squares.slice(0, depth).map(keyOf))
      byCell.set(key, [...(byCell.get(key) ?? []), move]);
  }
  return byCell;
}

export function CellsBoard(props: GridProps) {
  const { term, grid, moves, mover, played, editing, compact, onEdit, onMove } = props;
  const { spot, previewed } = useSpots(props);
  const [asked, setAsked] = useState<{ on: string; key: string }>();
  const byCell = movesByCell(moves);
  const choices = asked?.on === term.text && !editing ? byCell.get(asked.key) : undefined;
  const [changing, changed] = [previewed, played.at(-1)].map((move) => new Set(move?.squares.map(keyOf)));
  const isRow = grid.rows === 1;
  const wraps = isRow && grid.columns > (compact ? 6 : longestRow);
  const across = wraps ? (compact ? 6 : wrappedRow) : grid.columns;
  const lineHeight = isRow ? side + rankMargin : side;
  const left = isRow ? 0 : rankMargin;

  function cell({ row, column, mark }: Cell) {
    const key = keyOf({ row, column });
    const name = isRow ? `cell ${column + 1}` : `row ${row + 1}, column ${column + 1}`;
    const here = editing ? [] : (byCell.get(key) ?? []);
    const marks = here.map(({ verdict }) => markOf(verdict, mover));
    const isSettled = marks.every(({ kind }) => kind !== "unknown");
    const best =
      marks.find(({ kind }) => kind === "win") ??
      (isSettled && marks.every(({ words }) => words === marks[0]?.words) ? marks[0] : undefined);
    const handlers = editing
      ? pressable(`Change ${name}`, () => onEdit?.({ square: { row, column } }))
      : here.length > 1
        ? pressable(`Choose a move at ${name}`, onMove && (() => setAsked({ on: term.text, key })))
        : here[0] && spot(here[0]).handlers;
    const states = {
      changing: changing?.has(key) || (choices && asked?.key === key),
      changed: changed?.has(key),
      open: here.length > 0,
    };
    const looks = Object.entries(states).flatMap(([look, applies]) => (applies ? look : []));
    const line = isRow ? Math.floor(column / across) : row;
    const [x, y] = [((column % across) + 0.5) * side, line * lineHeight + side / 2];
    return (
      <g key={key} class={`cell ${looks.join(" ")}`} transform={`translate(${x} ${y})`} {...handlers}>
        <rect class="face" x={-28} y={-28} width={56} height={56} rx={8} />
        {isRow && (
          <text class="caption" y={-side / 2 - rankMargin / 2 + 3} font-size={16}>
            {column + 1}
          </text>
        )}
        {mark && (
          <text class="mark" font-size={36}>
            {mark}
          </text>
        )}
        {best && <Badge mark={best} {...(mark ? { x: 15, y: -18, r: 9 } : { x: 0, y: 0, r: 13 })} />}
      </g>
    );
  }

  const lines = isRow ? Math.ceil(grid.columns / across) : grid.rows;
  return (
    <>
      <Frame
        look="cells"
        label={`${term.title}: ${isRow ? `a row of ${grid.columns} cells` : `${grid.rows} rows and ${grid.columns} columns`}`}
        width={left + across * side}
        height={lines * lineHeight + (isRow ? 0 : rankMargin)}
        pitch={side}
        compact={compact}
      >
        <g transform={`translate(${left} ${rankMargin})`}>
          {!isRow && <Ranks rows={grid.rows} columns={grid.columns} side={side} />}
          {grid.cells.map(cell)}
        </g>
      </Frame>
      {choices && onMove && (
        <fieldset class="cell-choices card" aria-label="Moves at this cell">
          {choices.map((move, index) => (
            <Button key={move.move} autofocus={index === 0} onClick={() => onMove(move.move)}>
              {move.words} <MarkChip mark={markOf(move.verdict, mover)} />
            </Button>
          ))}
          <Button icon="close" label="Make none of these" onClick={() => setAsked(undefined)} />
        </fieldset>
      )}
    </>
  );
}
