import { registerBoard } from "../registry.ts";
import { NimBoard } from "./NimBoard.tsx";
import { PileTools } from "./PileTools.tsx";

registerBoard(["nim"], {
  Board: NimBoard,
  Tools: PileTools,
  editHint: "Tap where a pile should end, or type its size.",
});
