// What releases up to 0.2 left in the browser is in version 1 of the notation. Core spells it out for today's.
import { ask } from "../solver/solver.ts";
import { type Deck, deckIn, deckKeyPrefix, fingerprintOf, isSameDeck } from "../state/deck.ts";
import { readStored, storedKeys, writeStored } from "../state/storage.ts";
import { dispatch, settings } from "../state/store.ts";
import { listIn } from "../state/untrusted.ts";
import { recentKey } from "./recent.ts";

const earlierDeckPrefix = "deck-1.";
const earlierRecentKey = "recent-1";

async function migrated<Stored>(value: Stored): Promise<Stored> {
  return Object((await ask("migrate", { stored: { value } })).stored).value;
}

const deckKeyNow = (key: string) =>
  key.startsWith(earlierDeckPrefix) ? deckKeyPrefix + key.slice(earlierDeckPrefix.length) : key;

/** The old key goes first, since storage may have no room for both. It comes back if the new one fails. */
function move(from: string, to: string, value: unknown): boolean {
  const old = readStored(from);
  writeStored(from, null);
  if (writeStored(to, value)) return true;
  writeStored(from, old);
  return false;
}

/** Resolves to its key and the deck, if storage would not take it. */
async function migrateDeck(key: string): Promise<[string, Deck][]> {
  const old = deckIn(readStored(key));
  const deck = old && deckIn(await migrated(old));
  // Another tab may have been quicker.
  if (!old || !deck || readStored(key) === null) return [];
  // An offline copy of an earlier release may have written this key again, and then both decks are kept.
  let free = deckKeyNow(key);
  while (!isSameDeck(deckIn(readStored(free)) ?? deck, deck)) free += "+";
  const filedDecks = settings
    .peek()
    .filedDecks.map((print) => (print === fingerprintOf(old) ? fingerprintOf(deck) : print));
  dispatch({ type: "settings changed", settings: { filedDecks } });
  return move(key, free, deck) ? [] : [[free, deck]];
}

async function migrateRecentGames(): Promise<void> {
  if (readStored(earlierRecentKey) === null) return;
  const games = await migrated(listIn(readStored(earlierRecentKey)));
  if (readStored(earlierRecentKey) !== null)
    move(earlierRecentKey, recentKey, [...listIn(readStored(recentKey)), ...games]);
}

/** Resolves to the decks that storage would not take back. Whatever fails stays as it was, for the next visit. */
export async function migrateStorage(): Promise<[key: string, deck: Deck][]> {
  const decks = storedKeys(earlierDeckPrefix).map((key) => migrateDeck(key).catch(() => []));
  await migrateRecentGames().catch(() => {});
  return (await Promise.all(decks)).flat();
}

/** For an entry of the browser's history. */
export async function migratedEntry<Entry extends { desk?: object }>(entry: Entry): Promise<Entry> {
  const now = await migrated(entry);
  if (!now.desk) return now;
  const { chosenDeck, decks } = Object(now.desk);
  const desk = {
    ...now.desk,
    chosenDeck: typeof chosenDeck === "string" ? deckKeyNow(chosenDeck) : chosenDeck,
    decks: Object.fromEntries(Object.entries(Object(decks)).map(([key, deck]) => [deckKeyNow(key), deck])),
  };
  return { ...now, desk };
}
