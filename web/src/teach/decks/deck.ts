// A deck as links and storage hold it. Both are promised for ever: fields may be added, but none may change.
import { layoutIn, list, texts } from "../../links/state.ts";
import { defineCall } from "../../solver/solver.ts";
import type { Layout } from "../../store/game.ts";
import { Reveal } from "../../store/view.ts";

export interface Slide {
  title: string;
  position: string;
  history: string[];
  /** What shows at first: see Reveal. */
  reveal: number;
  /** The explanation that the clicker steps through: its id, "none", or empty for the most telling. */
  why: string;
  layout: (Layout | null)[];
  note: string;
  /** Shown once everything is revealed. */
  answer: string;
}

export interface Deck {
  title: string;
  slides: Slide[];
}

export const mostSlides = 500;

export const readDeckCall = defineCall<{ base64: string }, Deck>("read-deck");
export const writeDeckCall = defineCall<Deck, { text: string }>("write-deck");
export const sampleDecksCall = defineCall<Record<string, never>, { decks: Deck[] }>("sample-decks");

const text = (value: unknown) => (typeof value === "string" ? value : "");

function slideIn(value: unknown): Slide {
  const { title, position, history, reveal, why, layout, note, answer } = Object(value);
  return {
    title: text(title),
    position: text(position),
    history: texts(history),
    reveal: Object.values(Reveal).find((stage) => stage === reveal) ?? Reveal.nothing,
    why: text(why),
    layout: list(layout).map(layoutIn),
    note: text(note),
    answer: text(answer),
  };
}

/** From anything that a link or storage held. Equal decks come out with equal JSON. */
export function deckIn(value: unknown): Deck | undefined {
  const { title, slides } = Object(value);
  return Array.isArray(slides)
    ? { title: text(title), slides: slides.slice(0, mostSlides).map(slideIn) }
    : undefined;
}

export const titleOf = (deck: Deck) => deck.title || "Untitled deck";
