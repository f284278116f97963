import "./cram.css";
import { type BoardProps, registerBoard } from "../registry.ts";
import { SizeSteppers } from "../SizeSteppers.tsx";
import { CramBoard } from "./CramBoard.tsx";

function Tools({ term, onEdit }: BoardProps) {
  return (
    <SizeSteppers
      rows={Number(term.settings.rows)}
      columns={Number(term.settings.columns)}
      onChange={(rows, columns) => onEdit?.(`cram(${rows},${columns})`)}
    />
  );
}

registerBoard(["cram"], { Board: CramBoard, Tools, editHint: "Tap a square to block it or free it." });
