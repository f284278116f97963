// Actions as the page would dispatch them, once the solver has accepted their games.
import "../../web/src/screens/equal/slice.ts";
import "../../web/src/screens/lab/slice.ts";
import "../../web/src/screens/simulator/slice.ts";
import "../../web/src/screens/teach/slice.ts";
import type { Action } from "../../web/src/state/actions.ts";
import { type Deck, deckIn, emptyDeck } from "../../web/src/state/deck.ts";
import { gameIn, type PageState } from "../../web/src/state/fields.ts";
import { freshGame, type Game, spelled } from "../../web/src/state/game.ts";
import { reduce } from "../../web/src/state/reducer.ts";
import { firstState, type State } from "../../web/src/state/state.ts";

function frozen<Value>(value: Value): Value {
  if (typeof value !== "object" || !value || Object.isFrozen(value) || value instanceof File) return value;
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

/** Each state is frozen before it is reduced, so a reducer that changed one would throw. */
export const after = (state: State, ...actions: Action[]) =>
  actions.reduce((before, action) => reduce(frozen(before), action), state);

export const gameOf = (start: string, ...history: string[]): Game =>
  spelled(freshGame(start), { start, history });

export const opened = (start: string): Action => ({ type: "game opened", game: gameOf(start) });
export const visited = (fields: PageState, deckKey?: string): Action => ({
  type: "visited",
  game: gameIn(fields),
  fields,
  deckKey,
});

export const moved = (history: string[], { isReply = false, isLast = false } = {}): Action => ({
  type: "move made",
  game: gameOf("nim(3,5)", ...history),
  isReply,
  isLast,
});

export const deckOf = (title: string): Deck =>
  deckIn({ title, slides: [{ position: "nim(1,2)", answer: "Even the piles" }] }) ?? emptyDeck;

export const written = (key: string, title: string): Action => ({
  type: "deck written",
  key,
  deck: deckOf(title),
});

export const undo: Action = { type: "undo" };
export const redo: Action = { type: "redo" };
export const start = after(firstState, visited({ position: "nim(3,5)" }));
