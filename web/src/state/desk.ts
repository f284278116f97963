// The work that lies on the screens which are not open. The browser's history holds it beside the fields, for Reload.
// No link does.
import { deckIn, deckKeyPrefix } from "./deck.ts";
import { levels } from "./seats.ts";
import { keptSlices, slicesIn } from "./slices.ts";
import type { Passing } from "./state.ts";
import { formIn, typedFormsIn, withChanges, without } from "./typed-forms.ts";
import { firstWork, type Simulation, type Work } from "./work.ts";

/** It may come from another version of the page, so it is read as warily as a link. */
export type Desk = Record<string, unknown>;

/** Of the decks and the typed forms it takes only those that storage would not, since another tab may change the others. */
export function deskOf(
  work: Work,
  { unsavedDecks, unsavedForms }: Pick<Passing, "unsavedDecks" | "unsavedForms">,
): Desk {
  const { simulation, chosenDeck, forms } = work;
  const decks = Object.fromEntries(Object.entries(work.decks).filter(([key]) => unsavedDecks.includes(key)));
  return { ...keptSlices(work), simulation, decks, chosenDeck, forms, typedForms: unsavedForms };
}

function simulationIn(value: unknown): Simulation {
  const { pace, games, standIn } = Object(value);
  const isWhole =
    Number.isInteger(pace) && Number.isInteger(games) && levels.some(([name]) => name === standIn);
  return isWhole ? { pace, games, standIn } : firstWork.simulation;
}

/** Storage may hold another state of an unsaved deck, and nothing tells which is the later. Both are then kept. */
function decksIn(work: Work, desk: Desk): Pick<Work, "decks" | "chosenDeck"> {
  const decks = { ...work.decks };
  let chosen = desk.chosenDeck;
  for (const [key, value] of Object.entries(Object(desk.decks))) {
    const deck = deckIn(value);
    if (!deck || !key.startsWith(deckKeyPrefix)) continue;
    let free = key;
    while (decks[free] && JSON.stringify(decks[free]) !== JSON.stringify(deck)) free += "+";
    decks[free] = deck;
    if (desk.chosenDeck === key) chosen = free;
  }
  const [own, visited] = [Object.keys(decks).find((key) => key === chosen), deckIn(chosen)];
  return { decks, chosenDeck: own ?? (visited?.slides.length ? visited : work.chosenDeck) };
}

export function withDesk(work: Work, desk: Desk): Work {
  const forms = Object.entries(Object(desk.forms)).map(([study, form]) => [study, formIn(form)]);
  const added = without(typedFormsIn(desk.typedForms), work.typedForms);
  return {
    ...work,
    ...decksIn(work, desk),
    simulation: simulationIn(desk.simulation),
    slices: slicesIn(Object(desk)),
    forms: Object.fromEntries(forms),
    typedForms: withChanges(work.typedForms, { added }),
  };
}
