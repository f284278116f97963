import "./rows.css";
import { PileTools } from "../piles/PileTools.tsx";
import { type BoardProps, registerBoard } from "../registry.ts";
import { SettingField } from "../SettingField.tsx";
import { PinsBoard } from "./PinsBoard.tsx";
import { RowsBoard } from "./RowsBoard.tsx";

function Tools(props: BoardProps) {
  const { set, code } = props.term.settings;
  return (
    <>
      {set && <SettingField {...props} name="set" label="Take" />}
      {code && <SettingField {...props} name="code" label="Code" />}
      <PileTools {...props} />
    </>
  );
}

const editHint = "Tap where a pile should end, or type its size.";
registerBoard(["subtraction", "lasker", "grundy"], { Board: RowsBoard, Tools, editHint });
registerBoard(["kayles", "octal"], { Board: PinsBoard, Tools, editHint });
