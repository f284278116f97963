import { pressable } from "../pressable.ts";
import type { BoardProps } from "../registry.ts";
import { pileTerm } from "./pile-term.ts";

/** In editing, pressing a place makes the pile end there. Pressing its last counter removes it, so it can be emptied. */
export function resizing({ term, onEdit }: BoardProps, pile: number, place: number) {
  const size = String(place + 1) === term.piles[pile] ? place : place + 1;
  return pressable(`Set pile ${pile + 1} to ${size}`, () =>
    onEdit?.(pileTerm(term, term.piles.with(pile, String(size)))),
  );
}
