// What is known of the position on the screen. Draw from `shown`, which holds only what has been revealed.
import { computed, effect, signal } from "@preact/signals";
import { type Analysis, analyse, nothingKnown } from "../solver/analyse.ts";
import type { Description } from "../solver/protocol.ts";
import { refusalOf } from "../solver/solver.ts";
import { description, hasEnded } from "../state/changes.ts";
import { Reveal } from "../state/reveal.ts";
import { reveal, showsGame } from "../state/store.ts";

/** A search then pauses until asked to go on, so that a forgotten tab does not drain a battery. */
const longestUnattendedMs = 120_000;

const latest = signal<{ of: Description | null; known: Analysis }>({ of: null, known: nothingKnown });
const attempts = signal(0);
let running: AbortController | undefined;

/** Everything found so far, hidden or not. It never describes an earlier position. */
export const analysis = computed(() =>
  latest.value.of === description.value ? latest.value.known : nothingKnown,
);

export const shown = computed<Analysis>(() => {
  const known = analysis.value;
  // A finished game has nothing left to hide.
  const stage = description.value && hasEnded(description.value) ? Reveal.why : reveal.value;
  if (stage >= Reveal.moves) return known;
  if (stage === Reveal.value) return { ...known, moves: nothingKnown.moves };
  const winnerOnly = stage === Reveal.winner && known.solution;
  return {
    ...nothingKnown,
    state: known.state,
    progress: known.progress,
    solution: winnerOnly ? { ...winnerOnly, nimber: null, method: null, path: undefined } : null,
    otherOrder: winnerOnly ? known.otherOrder : null,
  };
});

export function stopSearch(): void {
  running?.abort();
  latest.value = { of: description.value, known: { ...analysis.value, state: "stopped" } };
}

export function resumeSearch(): void {
  attempts.value += 1;
}

effect(() => {
  const of = description.value;
  if (!of || !showsGame.value || attempts.value < 0) return;
  const cancel = new AbortController();
  running = cancel;
  const report = (found: Partial<Analysis>) => {
    if (!cancel.signal.aborted) latest.value = { of, known: { ...analysis.peek(), ...found } };
  };
  report({ state: "searching", failure: undefined });
  analyse(of, report, cancel.signal).then(
    () => report({ state: "done" }),
    (fault) => report({ state: "stopped", failure: refusalOf(fault).reason }),
  );
  const timer = setTimeout(() => analysis.peek().state === "searching" && stopSearch(), longestUnattendedMs);
  return () => {
    clearTimeout(timer);
    cancel.abort();
  };
});
