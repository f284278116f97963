// What is being prepared, and the sheet that was handed out. The decks are not here, since Play shows them too.
import { type Deck, deckIn } from "../../state/deck.ts";
import { defineScreenState, defineSlice, edit, look } from "../../state/slices.ts";
import { openDeckOf, type Work } from "../../state/work.ts";
import { handedOut, handedSheetIn, type Sheet, sheetIn } from "./homework/sheet.ts";

export type Tab = "decks" | "exercises";

export const teachTab = defineSlice<Tab>("teachTab", "decks", (tab) => (tab === "exercises" ? tab : "decks"));
export const ownSheet = defineSlice("sheet", null, sheetIn);
/** Kept apart from the teacher's own, which has a key. */
export const handedSheet = defineSlice<Sheet | null>("handedSheet", null);

export const tabChosen = (tab: Tab) => look((work) => teachTab.with(work, tab));

/** The first sheet is made unasked, so Undo passes over it. */
export const sheetMade = (sheet: Sheet, isFirst = false) =>
  (isFirst ? look : edit)((work) => ownSheet.with(work, sheet));

/** A deck that arrives never replaces one of the user's own. It is taken for one only if it is, or was, that deck. */
function choiceOf({ decks }: Work, deck: Deck, deckKey = ""): string | Deck {
  const json = JSON.stringify(deck);
  const keys = Object.keys(decks);
  const equal = keys.filter((key) => JSON.stringify(decks[key]) === json);
  return equal.find((key) => key === deckKey) ?? equal[0] ?? keys.find((key) => key === deckKey) ?? deck;
}

defineScreenState({
  id: "teach",
  view: (work) => (teachTab.of(work) === "decks" ? { deck: openDeckOf(work) } : { sheet: ownSheet.of(work) }),
  withView(work, view, deckKey) {
    const parts = Object(view);
    const deck = deckIn(parts.deck);
    const chosenDeck = deck?.slides.length ? choiceOf(work, deck, deckKey) : work.chosenDeck;
    const onTab = teachTab.with({ ...work, chosenDeck }, "sheet" in parts ? "exercises" : "decks");
    return ownSheet.with(onTab, sheetIn(parts.sheet) ?? ownSheet.of(work));
  },
});

defineScreenState({
  id: "sheet",
  view(work) {
    const sheet = handedSheet.of(work);
    return sheet ? handedOut(sheet) : undefined;
  },
  withView: (work, view) => handedSheet.with(work, handedSheetIn(view)),
});
