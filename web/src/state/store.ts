// The page's one state, and views of its parts. A component that reads a view is drawn again only when that changes.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Action } from "./actions.ts";
import { reduce } from "./reducer.ts";
import { type Slice, screenStateOf } from "./slices.ts";
import { firstState, type Passing, type State } from "./state.ts";
import type { Work } from "./work.ts";

const current = signal(firstState);

export const state: ReadonlySignal<State> = current;

/** For an action that leaves the game's position alone. The others go through changes.ts. */
export function dispatch(action: Action): void {
  current.value = reduce(current.peek(), action);
}

export function note(passing: Partial<Passing>): void {
  dispatch({ type: "noted", passing });
}

export const work = computed(() => current.value.work);
export const settings = computed(() => current.value.settings);
export const canUndo = computed(() => current.value.steps.past.length > 0);
export const canRedo = computed(() => current.value.steps.future.length > 0);

export const workPart = <Part extends keyof Work>(part: Part) => computed(() => work.value[part]);
export const sliceView = <Value>(slice: Slice<Value>) => computed(() => slice.of(work.value));
export const passingPart = <Part extends keyof Passing>(part: Part) =>
  computed(() => current.value.passing[part]);

export const screenId = workPart("screen");
export const showsGame = computed(() => Boolean(screenStateOf(screenId.value)?.showsGame));
export const chrome = workPart("chrome");
export const forStudents = workPart("students");
export const reveal = workPart("reveal");
export const seats = workPart("seats");
export const simulation = workPart("simulation");

export const openings = passingPart("openings");
export const arrival = passingPart("arrival");
export const isPhone = passingPart("isPhone");
export const pointedMove = passingPart("pointedMove");
export const typedPosition = passingPart("typedPosition");
export const linkFault = passingPart("linkFault");
export const unsavedDecks = passingPart("unsavedDecks");
export const unsavedForms = passingPart("unsavedForms");

/** Boards are drawn by hand on the Play screen. Elsewhere, pointing always plays. */
export const editing = computed(() => current.value.passing.editing && screenId.value === "play");

export function setReveal(stage: number): void {
  dispatch({ type: "revealed", stage });
}
