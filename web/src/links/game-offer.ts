// The game on the screen, as parts of a link.

import { fieldsOf } from "../state/fields.ts";
import type { Work } from "../state/work.ts";
import { type Offer, type Part, part } from "./offers.ts";

export function positionParts(work: Work): Part[] {
  const { position, layout, history } = fieldsOf(work);
  return [
    ...part("the position", { position }),
    ...part("its layout", { layout }),
    ...part("the moves made", { history }),
  ];
}

export function gameParts(work: Work): Part[] {
  const { lines, line } = fieldsOf(work);
  return [...positionParts(work), ...part("the other moves tried", { lines, line })];
}

/** An explanation's name, such as "mirror", is itself a hint, so a link that hides answers has none. */
export function whyParts(work: Work, reveal?: number): Part[] {
  const why = fieldsOf(work).more?.why;
  return why && reveal === undefined ? part("the step of the explanation", { more: { why } }) : [];
}

export const gameOffer: Offer = {
  screen: "play",
  order: 10,
  title: "This game",
  noun: "game",
  canHide: true,
  contents(work, reveal) {
    const { seats, students, more: { puzzle } = {} } = fieldsOf(work);
    const parts = gameParts(work);
    if (seats?.some((seat) => seat !== "human")) parts.push(...part("the players", { seats }));
    if (puzzle) parts.push(...part("the puzzle", { more: { puzzle } }));
    return { opens: { reveal, students }, parts: [...parts, ...whyParts(work, reveal)] };
  },
};
