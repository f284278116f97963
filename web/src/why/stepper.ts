// Which explanation is showing, and at which step. Buttons, keys and a presenter's clicker all drive this.
import { computed, effect, signal } from "@preact/signals";
import { markOf } from "../boards/marks.ts";
import type { Description } from "../solver/protocol.ts";
import { search, wasCancelled } from "../solver/solver.ts";
import { analysis, shown } from "../store/analysis.ts";
import { description, scene } from "../store/game.ts";
import { Reveal, reveal, screenId } from "../store/view.ts";
import { announce } from "../ui/notices.tsx";
import type { Account, Subject } from "./account.ts";
import { accountsOf } from "./accounts/index.ts";
import { optionsAccount } from "./accounts/options.tsx";
import { explainCall, type Facts } from "./facts.ts";

export { enlarged } from "./room.ts";

const patienceSeconds = { whileSearching: 0.3, afterwards: 8 };
const found = signal<{ of: Description; facts: Facts } | null>(null);
const wantedAccount = signal<string | null>(null);
const place = signal<{ of: Description | null; account: string | null; step: number } | null>(null);
const placeHere = computed(() => (place.value?.of === description.value ? place.value : null));

let hasSpoken = false;

const isSolved = computed(() => analysis.value.solution?.status === "solved");
const analysisState = computed(() => analysis.value.state);
const isRevealed = computed(() => reveal.value >= Reveal.why && screenId.value === "play");
const facts = computed(() => (found.value?.of === description.value ? found.value.facts : undefined));
const verdict = computed(() => markOf(analysis.value.solution, 1).words);

const subject = computed<Subject | undefined>(() => {
  if (!scene.value || !isSolved.value || !isRevealed.value) return undefined;
  const { description, game } = scene.value;
  const mover = description.upcoming[0] ?? 1;
  return { description, layouts: game.layouts, mover, verdict: `${verdict.value}.` };
});

// Kept apart from `accounts`, so that layouts are not redone as each move's value comes in.
const particular = computed(() => subject.value && facts.value && accountsOf(subject.value, facts.value));

/** The most telling first. Empty while the answers are hidden. */
export const accounts = computed<Account[]>(() =>
  subject.value && particular.value ? [...particular.value, optionsAccount(subject.value, shown.value)] : [],
);
/** One that is being read stays, even if a more telling one arrives late. */
export const account = computed(() => {
  const wanted = placeHere.value?.account ?? wantedAccount.value;
  return accounts.value.find(({ id }) => id === wanted) ?? accounts.value[0];
});
export const stepCount = computed(() => account.value?.steps.length ?? 0);
/** From 0. Each position starts at its first step. */
export const step = computed(() => {
  const here = placeHere.value;
  return here && here.account === account.value?.id
    ? Math.max(0, Math.min(here.step, stepCount.value - 1))
    : 0;
});
/** Whether an explanation may still come. */
export const isPreparing = computed(
  () => isRevealed.value && !account.value && (isSolved.value || analysisState.value === "searching"),
);

/** False if there is no such step. */
export function goToStep(index: number): boolean {
  const target = account.value?.steps[index];
  if (!target) return false;
  place.value = { of: description.value, account: account.value?.id ?? null, step: index };
  announce(target.text);
  hasSpoken = true;
  return true;
}

export const nextStep = () => goToStep(step.value + 1);
export const previousStep = () => goToStep(step.value - 1);

/** It stays the choice for each later position that has it. */
export function chooseAccount(id: string | null, firstStep = 0): void {
  wantedAccount.value = id;
  place.value = { of: description.value, account: id, step: firstStep };
}

// What was last read out must not stay in the document once the answers are hidden.
effect(() => {
  if (!isRevealed.value && hasSpoken) announce("");
  hasSpoken = false;
});

// The facts are fetched while still hidden, so that revealing them is instant. A search that is running is not
// held up: it lends a moment, and the rest is asked for once it is done.
effect(() => {
  const of = description.value;
  if (!of || !isSolved.value || screenId.value !== "play") return;
  const isDone = analysisState.value === "done";
  const patience = isDone ? patienceSeconds.afterwards : patienceSeconds.whileSearching;
  const known = facts.peek();
  if (known && (!known.resumable || !isDone)) return;
  const cancel = new AbortController();
  const keep = (latest: Facts) => {
    found.value = { of, facts: latest };
  };
  const line = { position: of.start, history: of.history };
  search(explainCall, line, { signal: cancel.signal, patience, onSlice: keep }).catch((fault) => {
    // The moves' values still explain the verdict.
    if (!wasCancelled(fault)) keep(known ?? {});
  });
  return () => cancel.abort();
});
