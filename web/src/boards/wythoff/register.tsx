import "./wythoff.css";
import { PileTools } from "../piles/PileTools.tsx";
import { type BoardProps, registerBoard } from "../registry.ts";
import { SettingField } from "../SettingField.tsx";
import { farthestSquare, WythoffBoard } from "./WythoffBoard.tsx";

function Tools(props: BoardProps) {
  // The plain game and the a-game are both (s,t)-games.
  const { a = "1", s = "1", t = a } = props.term.settings;
  const general = { ...props, term: { ...props.term, settings: { s, t } } };
  return (
    <>
      <PileTools {...props} fixed mostDrawn={BigInt(farthestSquare)} />
      <SettingField {...general} name="s" label="s" />
      <SettingField {...general} name="t" label="t" />
    </>
  );
}

registerBoard(["wythoff"], { Board: WythoffBoard, Tools, editHint: "Tap a square to put the queen there." });
