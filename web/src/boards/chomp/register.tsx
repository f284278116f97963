import "./chomp.css";
import { type BoardProps, registerBoard } from "../registry.ts";
import { SizeSteppers } from "../SizeSteppers.tsx";
import { ChompBoard } from "./ChompBoard.tsx";

function Tools({ term, onEdit }: BoardProps) {
  return (
    <SizeSteppers
      rows={term.piles.length}
      columns={Number(term.piles[0])}
      onChange={(rows, columns) => onEdit?.(`chomp(${rows}x${columns})`)}
    />
  );
}

registerBoard(["chomp"], {
  Board: ChompBoard,
  Tools,
  editHint: "Tap a square to bite it off, or a gap to fill the bar out.",
});
