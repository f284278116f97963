// A deck as links and storage hold it. Both are promised for ever: fields may be added, but none may change.

import type { Deck, Slide } from "../solver/protocol.ts";
import { Reveal } from "./reveal.ts";
import { layoutsIn, stageIn, textIn, textsIn } from "./untrusted.ts";

export type { Deck, Slide };

export const mostSlides = 500;

export const deckKeyPrefix = "deck-2.";
export const emptyDeck: Deck = { title: "", slides: [] };

function slideIn(value: unknown): Slide {
  const { title, position, history, reveal, why, layout, note, answer } = Object(value);
  return {
    title: textIn(title),
    position: textIn(position),
    history: textsIn(history),
    reveal: stageIn(reveal) ?? Reveal.nothing,
    why: textIn(why),
    layout: layoutsIn(layout),
    note: textIn(note),
    answer: textIn(answer),
  };
}

/** From anything that a link or storage held. Equal decks come out with equal JSON. */
export function deckIn(value: unknown): Deck | undefined {
  const { title, slides } = Object(value);
  return Array.isArray(slides)
    ? { title: textIn(title), slides: slides.slice(0, mostSlides).map(slideIn) }
    : undefined;
}

export const isSameDeck = (a: Deck, b: Deck) =>
  a === b || JSON.stringify(deckIn(a)) === JSON.stringify(deckIn(b));

/** Short, and all but surely different after any edit. Storage holds these, so it may not change. */
export function fingerprintOf(deck: Deck): string {
  const json = JSON.stringify(deckIn(deck));
  let hash = 0;
  for (let index = 0; index < json.length; index++)
    hash = Math.imul(hash ^ json.charCodeAt(index), 16777619) >>> 0;
  return `${json.length}.${hash}`;
}

export const titleOf = (deck: Deck) => deck.title || "Untitled deck";
