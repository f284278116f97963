// Changes to the game. Each goes through the solver's "describe" first, so a bad one changes nothing.
import { batch, computed, signal } from "@preact/signals";
import type {
  DescribeRequest,
  Description,
  Edit,
  Line,
  PositionEdit,
  Refusal,
  RulesEdit,
  RulesView,
  Taking,
  TermView,
} from "../solver/protocol.ts";
import { ask, refusalOf } from "../solver/solver.ts";
import type { Action } from "./actions.ts";
import { gameIn, type PageState } from "./fields.ts";
import {
  freshGame,
  type Game,
  isSameLine,
  type Layout,
  oneBack,
  oneOn,
  sideways,
  spelled,
  toTheEnd,
  type Walk,
  walkedTo,
  withLayout,
  withoutLastMove,
  withoutMoves,
} from "./game.ts";
import { toast } from "./notices.ts";
import { reduce } from "./reducer.ts";
import { seatIn } from "./seats.ts";
import { dispatch, editing, screenId, seats, state, workPart } from "./store.ts";

export interface Scene {
  game: Game;
  description: Description;
}

export interface ChangeOptions {
  /** Successive changes with the same key are undone together. */
  merge?: string;
  /** The screen to show it on, if it is accepted. */
  screen?: string;
  /** The seats to go with it. */
  seats?: string[];
}

const game = workPart("game");
/** The solver's answer for `game`. The two always change in one batch. */
const described = signal<Description | null>(null);
let lastChange: Promise<unknown> = Promise.resolve();

/** Null only until the first position has been read. */
export const description = computed(() => described.value);
export const scene = computed<Scene | null>(
  () => game.value && described.value && { game: game.value, description: described.value },
);
export const line = computed<Required<Line> | null>(
  () => described.value && { position: described.value.start, history: described.value.history },
);

export function seatOf(player: number): string {
  return seatIn(
    { seats: seats.value, screen: screenId.value },
    player,
    described.value?.rules ?? { players: 2 },
  );
}

/** Whether moves have ended the game, as opposed to a board on which there never was one. */
export const hasEnded = ({ over, rules }: Description) => over && rules.turn > 1;

/** A board that is being drawn, and has no move yet. */
export const isUndrawn = (description: Description) =>
  description.over && !hasEnded(description) && editing.value;

/** Changes apply in order, each to the result of the one before. Resolves to the refusal, or to null. */
function inTurn(apply: () => Promise<void>): Promise<Refusal | null> {
  const done = lastChange.then(apply).then(() => null, refusalOf);
  lastChange = done;
  return done;
}

/** Resolves once the changes asked for so far are on the screen, or refused. */
export const changesMade = () => lastChange;

/** A game, and a change that core is to make to it. */
type Proposal = Game & { asked?: Pick<DescribeRequest, "taking" | "edit" | "rules"> };

async function describe(next: Proposal): Promise<Description> {
  const known = !next.asked && isSameLine(next, game.peek()) && described.peek();
  return known || ask("describe", { position: next.start, history: next.history, ...next.asked });
}

function commit(action: Action, answer: Description | null): void {
  batch(() => {
    described.value = answer;
    dispatch(action);
  });
}

/** Proposes a game. If the solver accepts it, the action for it is dispatched. */
export function change(
  propose: (before: Scene | null) => Proposal | undefined,
  actionFor: (game: Game, answer: Description) => Action,
) {
  return inTurn(async () => {
    const proposed = propose(scene.peek());
    if (!proposed) return;
    const answer = await describe(proposed);
    const { asked, ...accepted } = proposed;
    commit(actionFor(spelled(accepted, answer), answer), answer);
    if (asked && answer.sideEffects) toast(answer.sideEffects);
  });
}

/** Dispatches an action that may lead to an earlier game, once that is described. */
export function perform(action: Action) {
  const gameAfter = () => reduce(state.peek(), action).work.game;
  return inTurn(async () => {
    // Typing goes on while the solver answers, and may change where the action leads.
    for (;;) {
      const next = gameAfter();
      const answer = next && (await describe(next));
      if (next === gameAfter()) return commit(action, answer);
    }
  });
}

export const undo = () => perform({ type: "undo" });
export const redo = () => perform({ type: "redo" });

const mergeBy = (key?: string) => (key === undefined ? undefined : { key });

export interface OpenOptions extends ChangeOptions {
  /** A change to its first term, before it is shown. */
  edit?: Edit;
  /** For layouts that depend on what the text turns out to be. */
  layoutsFor?(answer: Description): Game["layouts"];
}

/** Opens another game. Undo and the browser's Back both return from it. */
export function open(
  opened: string | (Partial<Game> & { start: string }),
  { merge, edit, layoutsFor, ...more }: OpenOptions = {},
) {
  const given = typeof opened === "string" ? { start: opened } : opened;
  return change(
    () => ({ ...freshGame(given.start), ...given, asked: edit && { edit } }),
    (game, answer) => {
      const layouts = layoutsFor?.(answer) ?? game.layouts;
      return { type: "game opened", game: { ...game, layouts }, merge: mergeBy(merge), ...more };
    },
  );
}

/** Hand-made layouts outlive a change of the text as long as it still lists edges, or keeps the term as it was. */
export function keptLayouts({ terms }: Description): Game["layouts"] {
  const { game, description: before } = scene.peek() ?? {};
  return (game?.layouts ?? []).map((layout, index) => {
    const term = terms[index];
    return term?.graph?.listed || term?.text === before?.terms[index]?.text ? layout : null;
  });
}

/** Shows all of it at once, so that a hidden answer never flashes; or, if its position is refused, none of it. */
export function visit(fields: PageState, deckKey?: string) {
  return change(
    () => gameIn(fields),
    (game) => ({ type: "visited", game, fields, deckKey }),
  );
}

function alter(next: (before: Scene) => Proposal | undefined, { merge, ...more }: ChangeOptions = {}) {
  let replaces = false;
  return change(
    (before) => {
      const proposed = before ? next(before) : undefined;
      replaces = Boolean(
        before && proposed?.asked?.edit && isReplacement(proposed.asked.edit, before.description),
      );
      return proposed;
    },
    (game) => ({ type: "game edited", game, merge: mergeBy(merge), replaces, ...more }),
  );
}

function isReplacement(
  { term = 0, graph, family, drawing, remove, alone }: PositionEdit,
  { terms }: Description,
) {
  const leavesDrawing = family && !terms[term]?.graph?.family;
  return Boolean(graph || leavesDrawing || drawing?.names.length === 0 || remove || alone);
}

const mostEarlierRules = 24;

/** Asks for other rules, and keeps those that the game has now. */
function underRules({ game, description }: Scene, rules?: RulesEdit): Proposal {
  const { text } = description.rules;
  const earlier = game.earlierRules.filter((other) => other !== text);
  const earlierRules = rules || text ? [text, ...earlier].slice(0, mostEarlierRules) : game.earlierRules;
  return { ...game, earlierRules, asked: { rules: rules && { ...rules, earlier } } };
}

/** In the Simulator the moves are one trial of a set-up, and elsewhere a finished game has nothing left to edit. */
const editsSetUp = ({ over }: Description) => over || screenId.value === "simulator";

/** The games that an edit would change: those on the screen, or those of the set-up. */
export const editedTerms = (description: Description) =>
  (editsSetUp(description) && description.setUp) || description.terms;

/** What the edit makes is the start of a new game. */
function restarted(before: Scene, edit: PositionEdit, layouts: Game["layouts"], rules?: RulesEdit): Proposal {
  const ruled = underRules(before, rules);
  const history = editsSetUp(before.description) ? [] : ruled.history;
  return { ...ruled, history, line: [], variations: [], layouts, asked: { ...ruled.asked, edit } };
}

export interface Revision extends Edit {
  layout?: Layout;
  /** For rules that name its vertices. */
  rules?: RulesEdit;
}

/** As a function it gets the term as all earlier edits have left it, so that none is lost to a fast hand. */
export type TermEdit = Revision | ((term: TermView, layout?: Layout) => Revision);

export function editTerm(term: number, change: TermEdit, options?: ChangeOptions) {
  return alter((before) => {
    const { layouts } = before.game;
    const view = editedTerms(before.description)[term];
    if (!view) return undefined;
    const { layout, rules, ...edit } =
      typeof change === "function" ? change(view, layouts[term] ?? undefined) : change;
    return restarted(before, { ...edit, term }, withLayout(layouts, term, layout ?? null), rules);
  }, options);
}

export const removeTerm = (term: number) =>
  alter((before) => restarted(before, { term, remove: true }, before.game.layouts.toSpliced(term, 1)));

/** Adds a game's example, or a position's games, to the sum; or, `alone`, plays it in place of the sum, under the same rules. */
export const addTerm = (
  game: Pick<PositionEdit, "add" | "addGames">,
  { alone, ...options }: ChangeOptions & { alone?: boolean } = {},
) => alter((before) => restarted(before, { ...game, alone }, alone ? [] : before.game.layouts), options);

/** As a function it gets the rules as all earlier changes have left them, and may leave them so. */
export type RulesChange = RulesEdit | ((rules: RulesView) => RulesEdit | undefined);

/** The moves made so far stay, unless they would then be someone else's, or the game that they finished is won anew. */
export function setRules(change: RulesChange, options?: ChangeOptions) {
  return alter((before) => {
    const rules = typeof change === "function" ? change(before.description.rules) : change;
    if (!rules) return undefined;
    const ruled = underRules(before, rules);
    const dealsAgain = [rules.players, rules.order, rules.orderText].some((part) => part !== undefined);
    return dealsAgain || before.description.over ? withoutMoves(ruled) : ruled;
  }, options);
}

/** Moves vertices about without touching the game. */
export function arrange(term: number, layout: Layout | null, options?: ChangeOptions) {
  return alter(({ game }) => ({ ...game, layouts: withLayout(game.layouts, term, layout) }), options);
}

export const deleteMove = () => alter(({ game }) => withoutLastMove(game));

/** Plays a move. With `from`, only if that is still the position on the screen: pass it for a move found slowly. */
export function play(move: string | Taking, from?: Description, { isReply = false, isClick = false } = {}) {
  return change(
    (before) => {
      if (!before || (from && from !== before.description)) return undefined;
      if (typeof move !== "string") return { ...before.game, asked: { taking: move } };
      return { ...before.game, history: [...before.game.history, move] };
    },
    (game, { over }) => ({ type: "move made", game, isReply, isClick, isLast: over }),
  );
}

function walk(way: Walk) {
  return change(
    (before) => {
      const history = before && way(before.game);
      return history ? walkedTo(before.game, history) : undefined;
    },
    (game) => ({ type: "moves walked", game }),
  );
}

export const goTo = (history: string[]) => walk(() => history);
/** Back to `history` for another game. The moves of the last one stay, as a variation. */
export const playAgain = (history: string[] = []) =>
  change(
    (before) => (before ? { ...before.game, history, line: history } : undefined),
    (game) => ({ type: "moves walked", game }),
  );
export const stepBack = () => walk(oneBack);
export const stepForward = () => walk(oneOn);
export const goToEnd = () => walk(toTheEnd);
export const switchVariation = (step: 1 | -1) => walk(sideways(step));
