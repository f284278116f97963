import "./token.css";
import { registerBoard } from "../registry.ts";
import { TokenBoard } from "./TokenBoard.tsx";
import { TokenTools } from "./TokenTools.tsx";

registerBoard(["token"], {
  Board: TokenBoard,
  Tools: TokenTools,
  editHint: "Tap a free spot to add a vertex, and two vertices to draw an arc. Select one to give it tokens.",
});
