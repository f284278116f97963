// Keeps the forms that the user typed in step with storage. Only changes are passed on, in either direction, so tabs
// never overwrite each other.
import { batch, effect } from "@preact/signals";
import { readStored, writeStored } from "./storage.ts";
import { dispatch, note, unsavedForms, workPart } from "./store.ts";
import {
  changesBetween,
  formsWhere,
  isNoChange,
  type TypedForms,
  typedFormsIn,
  withChanges,
  without,
} from "./typed-forms.ts";

const key = "written-1";
/** In characters of JSON: enough for any game. A longer form, as with a pasted b-file, would take the decks' room. */
const longestStored = 42_000;

const typedForms = workPart("typedForms");

/** What the work held, and what storage held, when their changes were last passed on. */
let [settled, stored]: [TypedForms, TypedForms] = [{}, {}];

const inStorage = () => typedFormsIn(readStored(key));

function readForms(): void {
  const before = stored;
  stored = inStorage();
  const changes = changesBetween(before, stored);
  if (isNoChange(changes)) return;
  batch(() => {
    dispatch({ type: "forms read", changes });
    settled = typedForms.peek();
  });
}

function writeForms(): void {
  const { added, removed } = changesBetween(settled, typedForms.value);
  settled = typedForms.value;
  const changes = {
    added: formsWhere(added, (form) => JSON.stringify(form).length <= longestStored),
    removed,
  };
  if (!isNoChange(changes) && writeStored(key, withChanges(inStorage(), changes)))
    stored = withChanges(stored, changes);
  const unsaved = without(settled, stored);
  if (!isNoChange(changesBetween(unsavedForms.peek(), unsaved))) note({ unsavedForms: unsaved });
}

export function keepForms(): void {
  readForms();
  dispatch({ type: "forms resumed" });
  effect(writeForms);
  for (const event of ["storage", "pageshow"]) addEventListener(event, readForms);
}
