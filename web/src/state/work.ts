// The user's work, and where they are in it. Undo and the browser's history each hold one such value.
import { type Deck, emptyDeck } from "./deck.ts";
import type { Game } from "./game.ts";
import { Reveal } from "./reveal.ts";
import type { TypedForms } from "./typed-forms.ts";

/** A study's fields, by name. */
export type Form = Readonly<Record<string, string>>;

export interface Why {
  /** Whether the explanation takes the place of the board. */
  readonly enlarged: boolean;
  /** The explanation to show for each position that has it. */
  readonly wanted: string | null;
  /** The place reached in this position's explanation. */
  readonly reading: Reading | null;
}

export interface Reading {
  readonly account: string;
  readonly step: number;
  /** The moves with which the dialogue starts, up to the last that the reader picked. */
  readonly picked?: string[];
}

export interface Simulation {
  /** Milliseconds between the moves of a run. */
  readonly pace: number;
  /** How many games Simulate plays. */
  readonly games: number;
  /** The level that plays those games for the people at the table. */
  readonly standIn: string;
}

export interface Work {
  /** The id of a ScreenState. */
  readonly screen: string;
  /** "handout" drops the editors and the other screens; "presenter" and "embed" drop the header too. */
  readonly chrome: "full" | "handout" | "presenter" | "embed";
  /** Set by a link for students. The page then keeps to what was handed out, and reveals nothing. */
  readonly students: boolean;
  /** See Reveal. */
  readonly reveal: number;

  /** Null only until the first position has been read. */
  readonly game: Game | null;
  /** Changes when another game takes the place of this one, and so also when that is undone. */
  readonly gameNumber: number;
  /** The game is the one that the page starts with, so a screen may put one that suits it in its place. */
  readonly isUntouched: boolean;
  /** By player, from player 1. See seatIn. */
  readonly seats: string[];
  /** The slide that the game came from. One click past the last, the deck has ended. */
  readonly showing: { readonly deck: Deck; readonly index: number; readonly hasEnded?: boolean } | null;
  /** The game is a puzzle, in which the student is this player. */
  readonly puzzle: { readonly player: number } | null;
  readonly why: Why;
  readonly simulation: Simulation;

  /** The user's own, by their keys in storage. */
  readonly decks: Readonly<Record<string, Deck>>;
  /** The key of one of the user's own, or a deck from a link or a sample. That is copied when first edited. */
  readonly chosenDeck: string | Deck;

  /** What the screens keep for themselves, by name: see slices.ts. */
  readonly slices: Readonly<Record<string, unknown>>;

  /** By study. A field that is left out has the value of the study's first example. */
  readonly forms: Readonly<Record<string, Form>>;
  readonly typedForms: TypedForms;
  /** The study whose form is still being typed. One that was chosen, played or reloaded is no longer a draft. */
  readonly drafting: string | null;
  /** By study. Its form has the file's name, which outlasts a reload as the file itself cannot. */
  readonly files: Readonly<Record<string, File>>;
}

export const firstWork: Work = {
  screen: "play",
  chrome: "full",
  students: false,
  reveal: Reveal.why,
  game: null,
  gameNumber: 0,
  isUntouched: false,
  seats: [],
  showing: null,
  puzzle: null,
  why: { enlarged: false, wanted: null, reading: null },
  simulation: { pace: 900, games: 1000, standIn: "random" },
  decks: {},
  chosenDeck: emptyDeck,
  slices: {},
  forms: {},
  typedForms: {},
  drafting: null,
  files: {},
};

export function latestDeck(decks: Work["decks"]): string | Deck {
  return Object.keys(decks).at(-1) ?? emptyDeck;
}

export function openDeckOf({ decks, chosenDeck }: Pick<Work, "decks" | "chosenDeck">): Deck {
  return typeof chosenDeck === "string" ? (decks[chosenDeck] ?? emptyDeck) : chosenDeck;
}

export function slideOf({ showing }: Pick<Work, "showing">) {
  return showing?.deck.slides[showing.index];
}
