// The user's own decks, and the one that is open. Each is stored under its own key, so tabs never overwrite each other.
import { batch, computed, signal } from "@preact/signals";
import { readStored, storedKeys, writeStored } from "../../store/storage.ts";
import { type Deck, deckIn } from "./deck.ts";

const keyPrefix = "deck-1.";

function storedDecks(): [string, Deck][] {
  return storedKeys(keyPrefix).flatMap((key): [string, Deck][] => {
    const deck = deckIn(readStored(key));
    return deck ? [[key, deck]] : [];
  });
}

export const ownDecks = signal<ReadonlyMap<string, Deck>>(new Map(storedDecks()));
/** The keys of decks that storage would not take. */
export const unsaved = signal<ReadonlySet<string>>(new Set());

/** The key of one of the user's own, or a deck from a link or a sample. That is copied when first edited. */
const opened = signal<string | Deck>([...ownDecks.value.keys()].at(-1) ?? { title: "", slides: [] });
export const openKey = computed(() => (typeof opened.value === "string" ? opened.value : undefined));
export const openDeck = computed<Deck>(() =>
  typeof opened.value === "string"
    ? (ownDecks.value.get(opened.value) ?? { title: "", slides: [] })
    : opened.value,
);

/** Earlier states of decks edited here, which Back must not take for someone else's. */
const earlierStates = new Map<string, string>();

addEventListener("storage", () => {
  const onlyHere = [...ownDecks.value].filter(([key]) => unsaved.value.has(key));
  ownDecks.value = new Map([...storedDecks(), ...onlyHere]);
});

export function chooseDeck(deck: string | Deck): void {
  opened.value = deck;
}

/** Opens a deck from a link. It never replaces one of the user's own. */
export function visitDeck(deck: Deck): void {
  const json = JSON.stringify(deck);
  const key =
    [...ownDecks.value].find(([, own]) => JSON.stringify(own) === json)?.[0] ?? earlierStates.get(json);
  opened.value = key !== undefined && ownDecks.value.has(key) ? key : deck;
}

function store(key: string, deck: Deck | null): void {
  const decks = new Map(ownDecks.value);
  const failed = new Set(unsaved.value);
  if (deck) decks.set(key, deck);
  else decks.delete(key);
  if (writeStored(key, deck) || !deck) failed.delete(key);
  else failed.add(key);
  [ownDecks.value, unsaved.value] = [decks, failed];
}

export function editDeck(change: (deck: Deck) => Partial<Deck>): void {
  const key = openKey.value ?? `${keyPrefix}${Date.now()}.${Math.random().toString(36).slice(2, 8)}`;
  if (earlierStates.size > 200) earlierStates.delete(earlierStates.keys().next().value ?? "");
  if (openKey.value) earlierStates.set(JSON.stringify(openDeck.value), key);
  batch(() => {
    store(key, { ...openDeck.value, ...change(openDeck.value) });
    opened.value = key;
  });
}

/** Returns the function that brings it back. */
export function deleteDeck(key: string): () => void {
  const deck = ownDecks.value.get(key) ?? null;
  store(key, null);
  opened.value = [...ownDecks.value.keys()].at(-1) ?? { title: "", slides: [] };
  return () => {
    store(key, deck);
    opened.value = key;
  };
}

/** New slides go to the open deck if it is the user's own, and else to their latest. */
export function chooseOwnDeck(): void {
  if (!openKey.value) opened.value = [...ownDecks.value.keys()].at(-1) ?? { title: "", slides: [] };
}
