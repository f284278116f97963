// What the screens that show the game have in common.
import "./play.css";
import "./side.css";
import "./review/review.css";
import { type KeyBinding, registerKey } from "../registry/keys.ts";
import { registerMenuEntry } from "../registry/registry.ts";
import * as game from "../state/changes.ts";
import { tellRefusal } from "../state/notices.ts";
import { chrome, editing } from "../state/store.ts";
import { continuations } from "../state/variations.ts";
import { startCommentary } from "./commentary.ts";
import { chooseGame } from "./GamesDialog.tsx";
import { revealMore, toggleHidden } from "./VerdictCard.tsx";
import { writeGame } from "./writing.ts";

registerMenuEntry({ group: "position", label: "Choose a game", icon: "grid", run: chooseGame });
registerMenuEntry({ group: "position", label: "Write a game", icon: "code", run: writeGame });
startCommentary();

function hasVariations(): boolean {
  const { variations = [], history = [] } = game.scene.value?.game ?? {};
  return history.length > 0 && continuations(variations, history.slice(0, -1)).length > 1;
}

function typePosition(): void {
  document.querySelector<HTMLInputElement>("#position")?.focus();
  document.querySelector<HTMLInputElement>("#position")?.select();
}

const hasEditors = () => chrome.value === "full";

const keys: Record<string, Omit<KeyBinding, "group">[]> = {
  Moves: [
    { keys: ["ArrowLeft"], label: "One move back", run: game.stepBack },
    { keys: ["ArrowRight"], label: "One move on", run: () => game.stepForward().then(tellRefusal) },
    {
      keys: ["ArrowUp"],
      label: "Previous variation",
      when: hasVariations,
      run: () => game.switchVariation(-1),
    },
    { keys: ["ArrowDown"], label: "Next variation", when: hasVariations, run: () => game.switchVariation(1) },
    { keys: ["Home"], label: "To the start", run: () => game.goTo([]) },
    { keys: ["End"], label: "To the end", run: game.goToEnd },
    {
      keys: ["Backspace", "Delete"],
      label: "Delete this move",
      when: () => !editing.value,
      run: game.deleteMove,
    },
  ],
  Answers: [
    { keys: ["h"], label: "Hide or show all", run: toggleHidden },
    { keys: ["r"], label: "Reveal the next stage", run: revealMore },
  ],
  Editing: [
    { keys: ["n"], label: "Choose a game", when: hasEditors, run: chooseGame },
    { keys: ["/"], label: "Type a position", when: hasEditors, run: typePosition },
    { keys: ["Mod+v"], label: "Paste a graph, position or link" },
  ],
};

for (const [group, bindings] of Object.entries(keys)) {
  const notForStudents = group !== "Moves";
  for (const binding of bindings) registerKey({ screens: "with a game", notForStudents, ...binding, group });
}
