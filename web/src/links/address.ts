// Keeps the browser's history in step with the page. Each entry holds the whole work, so Reload and Back need no
// storage, and two tabs never meet. An address gets copied and projected, so it holds only what Share offers first.
import { computed, effect } from "@preact/signals";
import { screens } from "../registry/registry.ts";
import { description, visit } from "../state/changes.ts";
import { type Desk, deskOf } from "../state/desk.ts";
import { fieldsOf, type PageState } from "../state/fields.ts";
import { toast } from "../state/notices.ts";
import {
  dispatch,
  note,
  passingPart,
  screenId,
  showsGame,
  unsavedDecks,
  unsavedForms,
  work,
} from "../state/store.ts";
import { textIn } from "../state/untrusted.ts";
import { fragmentOf, openLink, ownAddress, typedFragment } from "./link.ts";
import { migratedEntry } from "./migration.ts";
import { offersFor, stateOf } from "./offers.ts";
import { arrivingLink } from "./page-file.ts";
import { remember } from "./recent.ts";

interface Entry {
  /** Of the notation. Entries of version 1 have none. */
  version: 2;
  id: string;
  nimlab: PageState;
  desk: Desk;
}

const settleMs = 200;
const longestFragment = 60_000;

const visits = passingPart("visits");
const place = computed(() => `${work.value.gameNumber} ${screenId.value}`);
let entryId = "";
let entryPlace = "";
/** What waits for the work to settle: writing its entry, and keeping it among the recent games. */
let unsaved: { save(): void; keep(): void } | undefined;
let isTooLargeToKeep = false;
let writes: number[] = [];

const newId = () => Math.random().toString(36).slice(2);

/** Safari allows 100 writes in 30 seconds. Past half of that, they come at most once a second. */
function isBusy(): boolean {
  writes = writes.filter((time) => time > performance.now() - 30_000);
  return writes.length >= 50;
}

function write(
  method: "pushState" | "replaceState",
  entry: Omit<Entry, "id" | "version">,
  address?: string,
): void {
  writes.push(performance.now());
  try {
    history[method]({ version: 2, id: entryId, ...entry } satisfies Entry, "", address);
  } catch {
    // A sandboxed frame has no history to write.
  }
}

function firstOffered({ screen, reveal, chrome }: PageState): PageState {
  const contents = offersFor(work.value)[0]?.contents(work.value, reveal);
  const state = typeof contents === "object" ? stateOf(contents) : { screen };
  return chrome === "embed" ? { ...state, chrome } : state;
}

async function addressOf(state: PageState): Promise<string> {
  const { position, ...rest } = state;
  const onScreen = description.peek();
  const typed = position === onScreen?.position && Object.keys(rest).length === 0 && onScreen?.typed;
  const fragment = typed ? typedFragment(typed) : await fragmentOf(state).catch(() => "");
  // A position too large for the address bar still has its entry.
  return `${ownAddress()}#${fragment.length <= longestFragment ? fragment : ""}`;
}

function follow(): (() => void) | undefined {
  if (visits.value > 0 || !description.value) return undefined;
  const state = fieldsOf(work.value);
  const entry = {
    nimlab: state,
    desk: deskOf(work.value, { unsavedDecks: unsavedDecks.value, unsavedForms: unsavedForms.value }),
  };
  const isGame = showsGame.value;
  const shared = firstOffered(state);
  const screen = screens.find(({ id }) => id === screenId.value);
  const { start, terms } = description.value;
  const name = terms.some(({ written }) => written) ? terms.map(({ title }) => title).join(" + ") : start;
  document.title = `${isGame ? name.slice(0, 60) : screen?.title} · nimlab`;

  const hasMoved = place.value !== entryPlace;
  if (hasMoved) {
    unsaved?.save();
    [entryId, entryPlace] = [newId(), place.value];
    if (isTooLargeToKeep)
      setTimeout(toast, 0, "That game was too large for Recent games. Undo or Back returns to it.");
    isTooLargeToKeep = false;
  }
  // In a frame, new entries would take over the Back button of the page around it.
  const isNewPlace = hasMoved && window.parent === window;
  const busy = isBusy();
  if (isNewPlace || !busy) write(isNewPlace ? "pushState" : "replaceState", entry);

  let superseded = false;
  const keep = () => {
    superseded = true;
    unsaved = undefined;
    // A recent game opens with every control, so a handout is not kept as one.
    if (isGame && !state.students) isTooLargeToKeep = !remember(entryId, state);
  };
  const save = (address?: string) => {
    write("replaceState", entry, address);
    keep();
  };
  unsaved = { save, keep };
  const timer = setTimeout(
    async () => {
      const address = await addressOf(shared);
      if (!superseded) save(address);
    },
    busy ? 1000 : settleMs,
  );
  return () => {
    superseded = true;
    clearTimeout(timer);
  };
}

async function openEntry(stored: Partial<Entry> | null, isStart = false): Promise<void> {
  // The browser has left its entry already.
  unsaved?.keep();
  note({ visits: visits.value + 1 });
  const entry = stored?.nimlab && !stored.version ? await migratedEntry(stored).catch(() => null) : stored;
  // Only a page that starts takes up the desk. Back leaves what was since typed on other screens as it is.
  if (isStart && entry?.desk) dispatch({ type: "reloaded", desk: entry.desk });
  const deckKey = textIn(entry?.desk?.chosenDeck);
  const opened = entry?.nimlab ? !(await visit(entry.nimlab, deckKey)) : await openLink(arrivingLink());
  [entryId, entryPlace] = [entry?.id ?? newId(), place.value];
  if (!opened && entry?.nimlab) await openLink(arrivingLink());
  note({ visits: visits.value - 1 });
}

/** Chromium drops `history.state` if the address changes just as a reload starts, but keeps the Navigation API's. */
function leave(): void {
  unsaved?.save();
  if (window.navigation?.currentEntry) navigation.updateCurrentEntry({ state: history.state });
}

export function followAddress(): void {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const spare = arrival?.type === "reload" ? window.navigation?.currentEntry?.getState() : null;
  openEntry(history.state ?? spare ?? null, true);
  effect(follow);
  addEventListener("popstate", ({ state }) => openEntry(state));
  addEventListener("pagehide", leave);
  addEventListener("beforeunload", leave);
}
