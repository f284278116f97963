import "./graph-files.css";
import { registerDialog } from "../registry/dialogs.tsx";
import { isTextField } from "../registry/keys.ts";
import { registerMenuEntry, registerSlot } from "../registry/registry.ts";
import { chrome, screenId } from "../state/store.ts";
import { bringFile, bringText } from "./bring.ts";
import { ExportDialog, graphTerms } from "./ExportDialog.tsx";
import { ImportDialog } from "./ImportDialog.tsx";
import { ReadingNote } from "./ReadingNote.tsx";
import { ReadingsDialog } from "./ReadingsDialog.tsx";

registerSlot("answer", ReadingNote);
registerSlot("overlay", ReadingsDialog);
registerMenuEntry({
  group: "position",
  label: "Open a graph",
  icon: "upload",
  run: registerDialog(ImportDialog),
});
registerMenuEntry({
  group: "export",
  label: "Export the graph",
  icon: "graph",
  when: () => screenId.value === "play" && graphTerms().length > 0,
  run: registerDialog(ExportDialog),
});

function isForTheBoard(event: Event): boolean {
  const isTaken =
    event.defaultPrevented || isTextField(event.target) || document.querySelector("dialog[open]");
  return !isTaken && screenId.value === "play" && chrome.value === "full";
}

function receive(event: Event, data: DataTransfer | null): void {
  if (!data || !isForTheBoard(event)) return;
  event.preventDefault();
  const text = data.getData("text");
  // Cells copied from a spreadsheet come with a picture of themselves; a dropped file may come with its path.
  if (data.files[0] && (event.type === "drop" || !text)) bringFile(data.files[0]);
  else if (text) bringText(text);
}

const showDropping = (on: boolean) => document.body.classList.toggle("dropping", on);

addEventListener("paste", (event) => receive(event, event.clipboardData));
addEventListener("dragover", (event) => {
  if (showDropping(isForTheBoard(event))) event.preventDefault();
});
addEventListener("dragleave", () => showDropping(false));
addEventListener("drop", (event) => {
  showDropping(false);
  receive(event, event.dataTransfer);
});
