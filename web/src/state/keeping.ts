// Keeps the decks and the settings in step with storage. Each deck has its own key, and only a deck that changed here
// is written, so tabs never overwrite each other.
import { batch, effect } from "@preact/signals";
import { type Deck, deckIn, deckKeyPrefix } from "./deck.ts";
import { keepForms } from "./keeping-forms.ts";
import { readStored, storedKeys, writeStored } from "./storage.ts";
import { dispatch, note, settings, unsavedDecks, workPart } from "./store.ts";
import { textIn, textsIn } from "./untrusted.ts";
import { latestDeck, type Work } from "./work.ts";

const decks = workPart("decks");

/** The decks as they were when last read or written. */
let settled: Work["decks"] = {};
let hasAsked = false;

function readDecks(): void {
  const keys = new Set([...storedKeys(deckKeyPrefix), ...Object.keys(settled)]);
  const news = [...keys]
    .filter((key) => !unsavedDecks.peek().includes(key))
    .map((key): [string, Deck | null] => [key, deckIn(readStored(key)) ?? null])
    .filter(([key, deck]) => JSON.stringify(deck) !== JSON.stringify(settled[key] ?? null));
  if (news.length === 0) return;
  batch(() => {
    dispatch({ type: "decks read", decks: Object.fromEntries(news) });
    settled = decks.peek();
  });
}

function writeDecks(): void {
  const [before, now] = [settled, decks.value];
  settled = now;
  const changed = Object.keys({ ...before, ...now }).filter((key) => before[key] !== now[key]);
  if (changed.length > 0) askForLastingStorage();
  const refused = changed.filter((key) => !writeStored(key, now[key] ?? null) && now[key]);
  const unsaved = [...unsavedDecks.peek().filter((key) => !changed.includes(key)), ...refused];
  if (String(unsaved) !== String(unsavedDecks.peek())) note({ unsavedDecks: unsaved });
}

/** Asked once there is a deck to lose. A browser may refuse, which is why the page also urges a file. */
function askForLastingStorage(): void {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}

export function keepSettings(): void {
  const theme = readStored("theme");
  const publicAddress = textIn(readStored("public-address"));
  const filedDecks = textsIn(readStored("filed-1"));
  dispatch({
    type: "settings changed",
    settings: { theme: theme === "light" || theme === "dark" ? theme : null, publicAddress, filedDecks },
  });
  let written = settings.peek();
  effect(() => {
    const now = settings.value;
    if (now.theme !== written.theme) writeStored("theme", now.theme);
    if (now.publicAddress !== written.publicAddress) writeStored("public-address", now.publicAddress);
    if (now.filedDecks !== written.filedDecks) writeStored("filed-1", now.filedDecks);
    written = now;
  });
}

export function keepWork(): void {
  keepForms();
  readDecks();
  dispatch({ type: "deck chosen", deck: latestDeck(decks.peek()) });
  effect(writeDecks);
  addEventListener("storage", readDecks);
  // A page that Back brings out of the browser's cache has missed those events.
  addEventListener("pageshow", readDecks);
}
