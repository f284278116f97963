// Whether an action puts another game in the place of the one on the screen, rather than changes that one.
import type { Action } from "./actions.ts";
import type { State } from "./state.ts";
import { continuesStep } from "./undo.ts";
import type { Work } from "./work.ts";

export function opensGame(before: State, after: Work, action: Action): boolean {
  if (action.type === "game opened") return !continuesStep(before.steps, action.merge);
  if (action.type === "clicked back") return before.work.showing?.index !== after.showing?.index;
  return action.type === "visited" || action.type === "slide shown";
}

/** An edit that leaves nothing of the board, or of its moves. */
export function replacesGame(before: State, after: Work, action: Action): boolean {
  if (action.type !== "game edited" || continuesStep(before.steps, action.merge)) return false;
  const hasMoves = ({ game }: Work) => Boolean(game?.variations.length);
  return Boolean(action.replaces) || (hasMoves(before.work) && !hasMoves(after));
}
