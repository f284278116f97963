// The game on the screen. Every change goes through the solver's "describe" first, so a bad one changes nothing.
import { batch, computed, signal } from "@preact/signals";
import { describeCall } from "../solver/calls.ts";
import type { Description, Line, Refusal } from "../solver/protocol.ts";
import { ask, refusalOf } from "../solver/solver.ts";
import { continuations, lineThrough, type Variation, withLine, withoutLine } from "./variations.ts";
import { seatOf } from "./view.ts";

/** Where a graph's vertices were put by hand. */
export type Layout = [name: string, x: number, y: number][];

export interface Game {
  start: string;
  /** The moves from `start` to the position on the screen. */
  history: string[];
  variations: Variation[];
  /** By term. Null leaves the layout to the board. */
  layouts: (Layout | null)[];
}

export interface Scene {
  game: Game;
  description: Description;
  /** Reached by playing a move, not by walking the moves already made. */
  justMoved: boolean;
}

export interface ChangeOptions {
  /** Successive edits with the same key, such as the steps of a slider, are undone together. */
  merge?: string;
  /** Runs in the same batch as the change, and only if it is accepted. */
  alongside?(): void;
}

const undoDepth = 200;
const current = signal<Scene | null>(null);
const past = signal<Game[]>([]);
const future = signal<Game[]>([]);
const opened = signal(0);
let lastMerge: string | undefined;
let lastChange: Promise<unknown> = Promise.resolve();

/** Null only until the first position has been read. */
export const scene = computed(() => current.value);
export const description = computed(() => current.value?.description ?? null);
export const line = computed<Required<Line> | null>(() => {
  const described = description.value;
  return described && { position: described.start, history: described.history };
});
export const canUndo = computed(() => past.value.length > 0);
export const canRedo = computed(() => future.value.length > 0);
/** Counts the games opened, as opposed to edited or played. */
export const openings = computed(() => opened.value);

/** Changes apply in order, each to the result of the one before. Resolves to the refusal, or to null. */
function change(
  next: (before: Scene | null) => Game | undefined,
  record?: (before: Game | undefined) => void,
) {
  const apply = async (): Promise<Refusal | null> => {
    const before = current.peek();
    const game = next(before);
    if (!game) return null;
    const described =
      game.start === before?.game.start && game.history === before.game.history
        ? before.description
        : await ask(describeCall, { position: game.start, history: game.history });
    const { start, history } = described;
    batch(() => {
      const variations = withLine(game.variations, history);
      current.value = {
        game: { ...game, start, history, variations },
        description: described,
        justMoved: false,
      };
      record?.(before?.game);
    });
    return null;
  };
  const done = lastChange.then(apply).catch(refusalOf);
  lastChange = done;
  return done;
}

function undoable({ merge, alongside }: ChangeOptions) {
  return (before: Game | undefined) => {
    if (before && (merge === undefined || merge !== lastMerge))
      past.value = [...past.value.slice(-undoDepth), before];
    lastMerge = merge;
    future.value = [];
    alongside?.();
  };
}

function fresh(start: string): Game {
  return { start, history: [], variations: [], layouts: [] };
}

/** Opens another game. Undo and the browser's Back both return from it. */
export function open(game: string | (Partial<Game> & { start: string }), options: ChangeOptions = {}) {
  const whole = typeof game === "string" ? fresh(game) : { ...fresh(game.start), ...game };
  return change(
    () => whole,
    (before) => {
      if (options.merge === undefined || options.merge !== lastMerge) opened.value += 1;
      undoable(options)(before);
    },
  );
}

export interface Draft {
  terms: string[];
  clauses: string[];
  layouts: (Layout | null)[];
  turn: number;
}

/** Rewrites the position on the screen, which becomes the start of a new game. */
export function edit(rewrite: (draft: Draft) => Partial<Draft>, options: ChangeOptions = {}) {
  return change((before) => {
    if (!before) return undefined;
    const { terms, rules } = before.description;
    const draft = {
      terms: terms.map((term) => term.text),
      clauses: rules.clauses,
      layouts: before.game.layouts,
      turn: 1,
    };
    const after = { ...draft, ...rewrite(draft) };
    const turn = after.turn > 1 ? [`turn ${after.turn}`] : [];
    return {
      ...fresh([after.terms.join(" + "), ...after.clauses, ...turn].join("; ")),
      layouts: after.layouts,
    };
  }, undoable(options));
}

function withLayout(layouts: Game["layouts"], term: number, layout: Layout | null): Game["layouts"] {
  const length = Math.max(layouts.length, term + 1);
  return Array.from({ length }, (_, index) => (index === term ? layout : (layouts[index] ?? null)));
}

export interface TermEdit extends ChangeOptions {
  layout?: Layout;
  /** Replaces the rules too, for those that name vertices. */
  clauses?: string[];
}

export function editTerm(term: number, text: string, options: TermEdit = {}) {
  return edit(
    (draft) => ({
      terms: draft.terms.with(term, text),
      clauses: options.clauses ?? draft.clauses,
      layouts: withLayout(draft.layouts, term, options.layout ?? null),
    }),
    options,
  );
}

/** Keeps the moves made so far, which are legal under any rules. */
export function setRules(clauses: string[], options: ChangeOptions = {}) {
  return change((before) => {
    if (!before) return undefined;
    const { start } = before.game;
    const [terms = ""] = /^(?:[^;'"]+|'[^']*'|"[^"]*")*/.exec(start) ?? [];
    const turn = /; (turn \d+)(?:;|$)/.exec(start.slice(terms.length))?.slice(1) ?? [];
    return { ...before.game, start: [terms, ...clauses, ...turn].join("; ") };
  }, undoable(options));
}

/** Moves vertices about without touching the game. */
export function arrange(term: number, layout: Layout | null, options: ChangeOptions = {}) {
  return change(
    (before) =>
      before ? { ...before.game, layouts: withLayout(before.game.layouts, term, layout) } : undefined,
    undoable(options),
  );
}

function walk(to: (game: Game) => string[] | undefined) {
  return change((before) => {
    const history = before && to(before.game);
    return history ? { ...before.game, history } : undefined;
  });
}

/** Plays a move. With `from`, only if that is still the position on the screen: pass it for a move found slowly. */
export function play(move: string, from?: Description) {
  return change(
    (before) => {
      if (!before || (from && from !== before.description)) return undefined;
      return { ...before.game, history: [...before.game.history, move] };
    },
    (before) => {
      const movers = current.value?.description.movers ?? [];
      // The computer's reply is undone with the move before it, or it would only be played again.
      if (seatOf(movers.at(-1) ?? 1) === "human") undoable({})(before);
      current.value = current.value && { ...current.value, justMoved: true };
    },
  );
}

export const goTo = (history: string[]) => walk(() => history);
export const stepBack = () => walk(({ history }) => (history.length > 0 ? history.slice(0, -1) : undefined));
export const goToEnd = () => walk(({ variations, history }) => lineThrough(variations, history));

export function stepForward() {
  return walk(({ variations, history }) => {
    const next = continuations(variations, history)[0];
    return next && [...history, next.move];
  });
}

/** Swaps the last move for the one tried before or after it. */
export function switchVariation(step: 1 | -1) {
  return walk(({ variations, history }) => {
    const earlier = history.slice(0, -1);
    const siblings = history.length > 0 ? continuations(variations, earlier) : [];
    const sibling = siblings[siblings.findIndex((node) => node.move === history.at(-1)) + step];
    return sibling && [...earlier, sibling.move];
  });
}

/** Takes back the last move, and forgets it and all that followed. */
export function deleteMove() {
  return change((before) => {
    if (!before || before.game.history.length === 0) return undefined;
    const { variations, history } = before.game;
    return { ...before.game, history: history.slice(0, -1), variations: withoutLine(variations, history) };
  }, undoable({}));
}

function restore(from: typeof past, to: typeof past) {
  return change(
    () => from.peek().at(-1),
    (before) => {
      from.value = from.value.slice(0, -1);
      if (before) to.value = [...to.value, before];
      lastMerge = undefined;
    },
  );
}

export const undo = () => restore(past, future);
export const redo = () => restore(future, past);
