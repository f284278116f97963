// The kind of a term's view picks its board and its tools. No game is known here by name.

import type { JSX } from "preact";
import type { Square, TermView } from "../solver/protocol.ts";
import type { BoardProps } from "./board.ts";
import { GraphBoard } from "./graph/GraphBoard.tsx";
import { GraphTools } from "./graph/GraphTools.tsx";
import { isWeighted } from "./graph/Weights.tsx";
import { BarBoard } from "./grid/BarBoard.tsx";
import { CellsBoard } from "./grid/CellsBoard.tsx";
import { Chessboard, farthestSquare } from "./grid/Chessboard.tsx";
import { SizeSteppers } from "./grid/SizeSteppers.tsx";
import { StripBoard } from "./grid/StripBoard.tsx";
import { TilesBoard } from "./grid/TilesBoard.tsx";
import { PlainBoard } from "./PlainBoard.tsx";
import { CountersBoard } from "./rows/CountersBoard.tsx";
import { PickingBoard } from "./rows/PickingBoard.tsx";
import { PileTools } from "./rows/PileTools.tsx";
import { PinsBoard } from "./rows/PinsBoard.tsx";
import { mostCounters, mostPiles } from "./rows/pile-layout.ts";
import { tallestStack } from "./rows/Stacks.tsx";
import { StacksBoard } from "./rows/StacksBoard.tsx";
import { TakeForm } from "./rows/TakeForm.tsx";
import { SettingField } from "./SettingField.tsx";
import { TooLarge } from "./TooLarge.tsx";

const gridBoards = {
  bar: BarBoard,
  tiles: TilesBoard,
  chessboard: Chessboard,
  coins: StripBoard,
  strip: StripBoard,
  cells: CellsBoard,
};
const rowBoards = { counter: CountersBoard, pin: PinsBoard, coin: StacksBoard };

/** Draws one `<svg class="board">` with a viewBox. */
export function Board(props: BoardProps): JSX.Element | undefined {
  const { drawn, grid, rows, graph, plain = "" } = props.term;
  switch (drawn) {
    case "plain":
      return <PlainBoard text={plain} compact={props.compact} />;
    case "grid": {
      const Grid = grid && gridBoards[grid.surface];
      return Grid && <Grid {...props} grid={grid} />;
    }
    case "rows": {
      const Rows = rows && (rows.atOnce > 1 ? PickingBoard : rowBoards[rows.piece]);
      return Rows && <Rows {...props} rows={rows} />;
    }
    case "graph":
      return graph && <GraphBoard {...props} graph={graph} />;
    case "nothing":
      return <TooLarge term={props.term} />;
  }
}

/** HTML controls beside the board, such as sizes. Shown wherever the board can be edited, in both modes. */
export function BoardTools({ edited, ...board }: BoardProps & { edited: TermView }) {
  const props = { ...board, term: edited };
  const { settings, grid, rows, graph } = edited;
  const inPlay = board.editing ? undefined : board.term.rows;
  const mostDrawn = grid ? farthestSquare : rows?.piece === "coin" ? tallestStack : mostCounters;
  const hasUndrawnPile =
    inPlay && inPlay.sizes.length <= mostPiles && inPlay.sizes.some((size) => BigInt(size) > mostDrawn);
  const reshape = (change: Partial<Square>) =>
    props.onEdit?.(({ grid: now }) => ({
      shape: { row: now?.rows ?? 1, column: now?.columns ?? 1, ...change },
    }));
  return (
    <>
      {rows?.fixed && <PileTools {...props} rows={rows} />}
      {settings.map((setting) => (
        <SettingField key={setting.name} setting={setting} onEdit={props.onEdit} />
      ))}
      {/* A list that grows goes after what must stay in its place. */}
      {rows && !rows.fixed && <PileTools {...props} rows={rows} />}
      {hasUndrawnPile && <TakeForm {...board} rows={inPlay} />}
      {grid && !rows && gridBoards[grid.surface] !== StripBoard && (
        <SizeSteppers
          rows={grid.isOneRow ? undefined : grid.rows}
          columns={grid.columns}
          onChange={reshape}
        />
      )}
      {graph && !grid && <GraphTools {...props} graph={graph} />}
    </>
  );
}

const gridHints = {
  bar: "Tap a square to bite it off, or a gap to fill the bar out.",
  tiles: "Tap a square to block it or free it.",
  chessboard: "Tap a square to put the piece there.",
  coins: "Tap a coin to turn it over.",
  strip: "Tap a square to put a coin there, or to clear it.",
  cells: "Tap a cell to change its mark.",
};
const graphHints = {
  plain: "Tap a free spot to add a vertex, two vertices to join them, an edge to cut it. Drag to move.",
  token: "Tap a free spot to add a vertex, and two vertices to draw an arc. Select one to give it tokens.",
  walker:
    "Tap a free spot to add a vertex, and two vertices to join them. Select one to start the token there.",
  weighted: "Tap an edge to change its weight, a free spot to add a vertex, and two vertices to join them.",
  ground:
    "Tap a free spot to add a vertex, two vertices to join them, an edge to cut it. Select a vertex to put it on the ground.",
};

/** How to edit it, in a line. */
export function editHintOf(term: TermView): string | undefined {
  const { grid, rows, graph } = term;
  if (isWeighted(term)) return graphHints.weighted;
  if (grid) return gridHints[grid.surface];
  if (rows) return "Tap where a pile should end, or type its size.";
  return graph && graphHints[graph.mark ?? "plain"];
}
