// Which explanation is showing, and at which step. Buttons, keys and a presenter's clicker all drive this.
import { computed, effect } from "@preact/signals";
import { analysis, shown } from "../../answers/analysis.ts";
import { analysisState, facts, isSolved, theorem } from "../../answers/explanation.ts";
import { resultWords } from "../../boards/marks.ts";
import type { Verdict } from "../../solver/protocol.ts";
import { isUndrawn, scene } from "../../state/changes.ts";
import { announce } from "../../state/notices.ts";
import { Reveal } from "../../state/reveal.ts";
import { dispatch, passingPart, reveal, showsGame, workPart } from "../../state/store.ts";
import type { Why } from "../../state/work.ts";
import type { Account, Subject } from "./account.ts";
import { accountsOf } from "./accounts/index.ts";
import { optionsAccount } from "./accounts/options.tsx";
import { theoremAccount } from "./accounts/theorem.ts";

const why = workPart("why");
const clicks = passingPart("clicks");

/** With the stages of the answer and the turn of the slide, that makes ten presses. */
const mostStops = 5;

let hasSpoken = false;

const isRevealed = computed(() => reveal.value >= Reveal.why && showsGame.value);
/** As text, so that it does not change as each move's value comes in. */
const result = computed(() => {
  const { outcome, winner, winners, chances, payoffs } = analysis.value.solution ?? {};
  return JSON.stringify({ outcome, winner, winners, chances, payoffs, nimber: null });
});
const picked = computed(() => why.value.reading?.picked);

const subject = computed<Subject | undefined>(() => {
  if (!scene.value || !isSolved.value || !isRevealed.value) return undefined;
  const { description, game } = scene.value;
  if (isUndrawn(description)) return undefined;
  const [mover = 1] = description.upcoming;
  const found: Verdict = JSON.parse(result.value);
  return { description, layouts: game.layouts, mover, result: found, verdict: `${resultWords(found)}.` };
});

// Kept apart from `accounts`, so that layouts are not redone as each move's value comes in.
const particular = computed(
  () => subject.value && facts.value && accountsOf(subject.value, facts.value, picked.value ?? []),
);

/** The most telling first. Empty while the answers are hidden. */
export const accounts = computed<Account[]>(() => {
  if (!subject.value || !particular.value) return [];
  const proved = theorem.value ? [theoremAccount(subject.value, theorem.value)] : [];
  const all = [...proved, ...particular.value, optionsAccount(subject.value, shown.value)];
  return all.sort((a, b) => Number(a.isCrowded ?? false) - Number(b.isCrowded ?? false));
});
/** One that is being read stays, even if a more telling one arrives late. */
export const account = computed(() => {
  const wanted = why.value.reading?.account || why.value.wanted;
  return accounts.value.find(({ id }) => id === wanted) ?? accounts.value[0];
});
export const stepCount = computed(() => account.value?.steps.length ?? 0);
/** From 0. Each position starts at its first step. */
export const step = computed(() => {
  const here = why.value.reading;
  return here && here.account === account.value?.id
    ? Math.max(0, Math.min(here.step, stepCount.value - 1))
    : 0;
});

/** The next step at which a presenter's clicker stops, if any. It takes the first details, as far as there is room. */
export function stopAfter(from: number): number | undefined {
  const steps = account.value?.steps ?? [];
  let room = mostStops - steps.filter(({ isDetail }) => !isDetail).length;
  return [...steps.keys()].find((index) => (!steps[index]?.isDetail || room-- > 0) && index > from);
}

/** How many steps the clicker passed over on its way to this one. */
export const passedOver = computed(() => {
  const from = clicks.value.at(-1)?.why?.reading?.step;
  return from !== undefined && stopAfter(from) === step.value ? step.value - from - 1 : 0;
});
/** Whether an explanation may still come. */
export const isPreparing = computed(
  () => isRevealed.value && !account.value && (Boolean(subject.value) || analysisState.value === "searching"),
);

function explain(changes: Partial<Why>, isClick = false): void {
  dispatch({ type: "explained", why: changes, isClick });
}

const readingAt = (step: number) =>
  account.value ? { ...why.value.reading, account: account.value.id, step } : null;

export function setEnlarged(enlarged: boolean): void {
  explain({ enlarged, reading: readingAt(step.value) });
}

export const toggleEnlarged = () => setEnlarged(!why.value.enlarged);

function speak(): void {
  announce(account.value?.steps[step.value]?.text ?? "");
  hasSpoken = true;
}

/** False if there is no such step. */
export function goToStep(index: number): boolean {
  if (!account.value?.steps[index]) return false;
  explain({ reading: readingAt(index) });
  speak();
  return true;
}

/** As a press of the clicker. An explanation that is still to come takes the board's place all the same. */
export function clickToStep(index: number): void {
  explain({ enlarged: true, reading: readingAt(index) }, true);
  speak();
}

export const nextStep = () => goToStep(step.value + 1);
export const previousStep = () => goToStep(step.value - 1);

/** It stays the choice for each later position that has it. */
export function chooseAccount(id: string): void {
  explain({ wanted: id, reading: null });
}

// What was last read out must not stay in the document once the answers are hidden.
effect(() => {
  if (!isRevealed.value && hasSpoken) announce("");
  hasSpoken = false;
});
