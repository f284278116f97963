// A screen declares its own part of the work here, and what a link to it holds. Undo, Reload and Back then cover that
// part, and nothing else in state/ knows of it.
import type { WorkAction } from "./actions.ts";
import type { Merge } from "./undo.ts";
import type { Work } from "./work.ts";

export interface Slice<Value> {
  of(work: Work): Value;
  with(work: Work, value: Value): Work;
}

export interface ScreenState {
  /** Links hold it. */
  id: string;
  /** The position is solved only while such a screen is open. */
  showsGame?: boolean;
  /** What the screen shows, as the `view` of a link. */
  view?(work: Work): unknown;
  /** Takes on such a view, which may be anything. Back also knows which own deck was open. */
  withView?(work: Work, view: unknown, deckKey?: string): Work;
}

const readers = new Map<string, (value: unknown) => unknown>();
const screens = new Map<string, ScreenState>([["play", { id: "play", showsGame: true }]]);

/** With `read`, it outlasts a reload under its name. That must give a value for anything. */
export function defineSlice<Value>(
  name: string,
  first: Value,
  read?: (value: unknown) => Value,
): Slice<Value> {
  if (read) readers.set(name, read);
  const of = ({ slices }: Work) => (name in slices ? slices[name] : first) as Value;
  return {
    of,
    with: (work, value) =>
      value === of(work) ? work : { ...work, slices: { ...work.slices, [name]: value } },
  };
}

export function defineScreenState(screen: ScreenState): void {
  screens.set(screen.id, screen);
}

export const screenStateOf = (id: unknown) => screens.get(String(id));
export const screenIds = () => [...screens.keys()];

/** The action for a change that the user makes to a slice, and can undo. */
export const edit = (after: (work: Work) => Work, merge?: Merge): WorkAction => ({
  type: "slice changed",
  after,
  merge,
});
/** Undo passes over this one. */
export const look = (after: (work: Work) => Work): WorkAction => ({
  type: "slice changed",
  after,
  isLook: true,
});

export const keptSlices = ({ slices }: Work) =>
  Object.fromEntries(Object.entries(slices).filter(([name]) => readers.has(name)));

export function slicesIn(kept: Record<string, unknown>): Work["slices"] {
  return Object.fromEntries(
    [...readers].flatMap(([name, read]) => (name in kept ? [[name, read(kept[name])]] : [])),
  );
}
