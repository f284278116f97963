// Everything that can happen to the state.
import type { Click } from "./clicks.ts";
import type { Deck } from "./deck.ts";
import type { Desk } from "./desk.ts";
import type { PageState } from "./fields.ts";
import type { Game } from "./game.ts";
import type { Passing, Settings } from "./state.ts";
import type { FormChanges } from "./typed-forms.ts";
import type { Merge } from "./undo.ts";
import type { Form, Simulation, Why, Work } from "./work.ts";

/** Each carries a game that the solver has accepted: see changes.ts. */
export type GameAction = { game: Game } & (
  | { type: "game opened"; screen?: string; seats?: string[] }
  /** It `replaces` a board if it puts another in its place, rather than changes it. */
  | { type: "game edited"; screen?: string; replaces?: boolean; seats?: string[] }
  /** A reply is a move that the computer made unasked. */
  | { type: "move made"; isReply: boolean; isLast: boolean }
  | { type: "moves walked" }
  | { type: "slide shown"; deck: Deck; index: number }
  /** A link, a recent game, or an entry of the browser's history. That also knows which own deck was open. */
  | { type: "visited"; fields: PageState; deckKey?: string }
);

/** If it `isClick`, it is all that one press of the clicker does, and the other key takes it back. */
export type WorkAction = { merge?: Merge; isClick?: boolean } & (
  | GameAction
  | { type: "screen chosen"; screen: string }
  | { type: "presenting started" }
  | { type: "presenting stopped" }
  | { type: "revealed"; stage: number }
  | { type: "explained"; why: Partial<Why> }
  | { type: "seated"; seats: string[] }
  | { type: "computer failed"; isReply: boolean }
  | { type: "simulation set"; simulation: Partial<Simulation> }
  | { type: "deck chosen"; deck: string | Deck }
  /** `from` is the deck that was edited to make it. */
  | { type: "deck written"; key: string; deck: Deck; from?: Deck }
  | { type: "deck deleted"; key: string }
  | { type: "deck left" }
  | { type: "deck ended" }
  | { type: "clicked back"; click: Click }
  | { type: "slice changed"; after(work: Work): Work; isLook?: boolean }
  | { type: "form filled"; study: string; fields: Form }
  | { type: "form replaced"; study: string; form: Form }
  | { type: "forms forgotten"; study: string; forms: Form[] }
  | { type: "forms resumed" }
  | { type: "file chosen"; study: string; file: File | null }
  | { type: "reloaded"; desk: Desk }
);

export type Action =
  | WorkAction
  | { type: "undo" }
  | { type: "redo" }
  /** What storage held at the start, or another tab has put there. Null is a deck that was deleted. */
  | { type: "decks read"; decks: Record<string, Deck | null> }
  | { type: "forms read"; changes: FormChanges }
  | { type: "settings changed"; settings: Partial<Settings> }
  | { type: "noted"; passing: Partial<Passing> };
