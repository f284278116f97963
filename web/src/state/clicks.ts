// What each press of the clicker changed. A press is one action, so nothing is ever seen of half a press.
import type { Action } from "./actions.ts";
import type { Work } from "./work.ts";

/** The parts of the work that a press changed, as they were before. */
export type Click = Partial<Pick<Work, "game" | "reveal" | "why" | "showing">>;

const leavesTheClicker = [
  "visited",
  "game opened",
  "game edited",
  "slide shown",
  "deck written",
  "undo",
  "redo",
];

function clickBetween(before: Work, after: Work): Click[] {
  const parts = (["game", "reveal", "why", "showing"] as const).filter(
    (part) =>
      before[part] !== after[part] &&
      (part !== "why" || JSON.stringify(before.why) !== JSON.stringify(after.why)),
  );
  return parts.length > 0 ? [Object.fromEntries(parts.map((part) => [part, before[part]]))] : [];
}

export function clicksAfter(
  clicks: readonly Click[],
  before: Work,
  after: Work,
  action: Action,
): readonly Click[] {
  if ("isClick" in action && action.isClick) return [...clicks, ...clickBetween(before, after)];
  if (action.type === "clicked back") return clicks.slice(0, -1);
  return clicks.length > 0 && leavesTheClicker.includes(action.type) ? [] : clicks;
}
