import "./stacks.css";
import { PileTools } from "../piles/PileTools.tsx";
import { type BoardProps, registerBoard } from "../registry.ts";
import { SettingField } from "../SettingField.tsx";
import { MooreBoard } from "./MooreBoard.tsx";
import { tallestStack } from "./Stacks.tsx";
import { StacksBoard } from "./StacksBoard.tsx";

function Tools(props: BoardProps) {
  return (
    <>
      {props.term.settings.k && <SettingField {...props} name="k" label="k" />}
      <PileTools {...props} mostDrawn={BigInt(tallestStack)} />
    </>
  );
}

const editHint = "Tap where a pile should end, or type its size.";
registerBoard(["end-nim", "staircase"], { Board: StacksBoard, Tools, editHint });
registerBoard(["moore"], { Board: MooreBoard, Tools, editHint });
