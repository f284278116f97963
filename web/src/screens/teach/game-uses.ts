// What Teach makes of a game from the Write screen.
import { shareAs } from "../../links/share.ts";
import type { GameUse } from "../../registry/registry.ts";
import { open } from "../../state/changes.ts";
import { tellRefusal } from "../../state/notices.ts";
import { edit } from "../../state/slices.ts";
import { dispatch } from "../../state/store.ts";
import { addPosition } from "./decks/slides.ts";
import { puzzleOffer } from "./homework/puzzle.ts";
import { ownSheet, teachTab } from "./slice.ts";

async function onceOpen(position: string, screen: string | undefined, next: () => void): Promise<void> {
  const refusal = await open(position, { screen });
  if (refusal) tellRefusal(refusal);
  else next();
}

/** Where there is no sheet, Exercises makes one like the position under Play. */
const newSheet = edit((work) => ({
  ...teachTab.with(ownSheet.with(work, null), "exercises"),
  screen: "teach",
}));

export const teachingUses: GameUse[] = [
  {
    label: "Puzzle",
    icon: "sparkle",
    order: 10,
    run: ({ position }) => onceOpen(position, "play", () => shareAs(puzzleOffer)),
  },
  {
    label: "Sheet",
    icon: "print",
    order: 11,
    run: ({ position }) => onceOpen(position, undefined, () => dispatch(newSheet)),
  },
  {
    label: "Slide",
    icon: "deck",
    order: 12,
    run: ({ position }) => onceOpen(position, undefined, addPosition),
  },
];
