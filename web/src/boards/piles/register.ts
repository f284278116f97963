import { registerBoard } from "../registry.ts";
import { NimBoard } from "./NimBoard.tsx";
import { NimTools } from "./NimTools.tsx";

registerBoard(["nim"], {
  Board: NimBoard,
  Tools: NimTools,
  editHint: "Tap where a pile should end, or type its size.",
});
