// What an action on the work does to the things that last only a moment.
import type { Action } from "./actions.ts";
import { clicksAfter } from "./clicks.ts";
import { isSameLine } from "./game.ts";
import { opensGame } from "./other-game.ts";
import { patched } from "./patched.ts";
import type { Passing, State } from "./state.ts";

/** What the computer was asked for holds for one position on one screen; only a run outlasts its moves. */
function computerAfter(before: State, after: State, action: Action): Passing["computer"] {
  const { computer } = before.passing;
  if (action.type === "move made") return computer === "run" && !action.isLast ? "run" : "nothing";
  const isInterrupted = ["undo", "redo", "computer failed"].includes(action.type);
  const isSamePlace = after.work.game === before.work.game && after.work.screen === before.work.screen;
  return isSamePlace && !isInterrupted ? computer : "nothing";
}

function arrivalAfter(before: State, after: State, action: Action): Passing["arrival"] {
  const { arrival, computer } = before.passing;
  if (action.type === "move made") return computer === "nothing" ? "played" : "asked";
  if (action.type === "seated" || action.type === "visited" || action.type === "moves walked") return "shown";
  if (action.type === "game opened") return action.merge ? "set" : "shown";
  return isSameLine(before.work.game, after.work.game) && action.type !== "slide shown" ? arrival : "set";
}

function toastAfter(before: State, after: State): Passing["toast"] {
  const { toast } = before.passing;
  // A toast's Undo is for the step that it tells of, and for no later one.
  const isStale = toast?.button?.action.type === "undo" && after.steps !== before.steps;
  return isStale || (toast?.error && after.work !== before.work) ? null : toast;
}

export function passingAfter(before: State, after: State, action: Action): Passing {
  const { editing, openings, clicks, isWelcoming } = before.passing;
  const isToBePlayed =
    ["visited", "slide shown", "presenting started"].includes(action.type) ||
    (action.type === "game opened" && after.work.screen !== before.work.screen);
  const { isUntouched, screen } = after.work;
  return patched(before.passing, {
    editing: editing && !isToBePlayed,
    computer: computerAfter(before, after, action),
    arrival: arrivalAfter(before, after, action),
    openings: openings + Number(opensGame(before, after.work, action)),
    clicks: clicksAfter(clicks, before.work, after.work, action),
    isWelcoming:
      action.type === "visited"
        ? isUntouched && screen === "play"
        : isWelcoming && action.type !== "slide shown",
    toast: toastAfter(before, after),
  });
}
