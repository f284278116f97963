// The facts that explain the verdict on the position on the screen.
import { computed, effect, signal } from "@preact/signals";
import type { Description, Facts, StudyAppliedTheorem } from "../solver/protocol.ts";
import { search, wasCancelled } from "../solver/solver.ts";
import { description } from "../state/changes.ts";
import { Reveal } from "../state/reveal.ts";
import { reveal, showsGame, work } from "../state/store.ts";
import { analysis } from "./analysis.ts";

const patienceSeconds = { whileSearching: 0.3, afterwards: 8 };
const found = signal<{ of: Description; picked: string; facts: Facts } | null>(null);
/** As text, so that it does not change from step to step. */
const pickedMoves = computed(() => JSON.stringify(work.value.why.reading?.picked ?? []));

export const isSolved = computed(() => analysis.value.solution?.status === "solved");
export const analysisState = computed(() => analysis.value.state);
export const facts = computed(() => (found.value?.of === description.value ? found.value.facts : undefined));

/** On a digraph: what a token at each vertex is worth to the player who must move it. */
export const prospects = computed(() => {
  if (reveal.value < Reveal.moves) return undefined;
  const { rounds, tokenValues } = facts.value ?? {};
  const labels = rounds ?? (tokenValues?.rest === null ? tokenValues.vertices : undefined);
  return labels?.map(({ prospect }) => prospect);
});

// The facts are fetched while still hidden, so that revealing them is instant. A search that is running is not
// held up: it lends a moment, and the rest is asked for once it is done.
effect(() => {
  const of = description.value;
  if (!of || !isSolved.value || !showsGame.value) return;
  const isDone = analysisState.value === "done";
  const patience = isDone ? patienceSeconds.afterwards : patienceSeconds.whileSearching;
  const known = facts.peek();
  const picked = pickedMoves.value;
  if (known && found.peek()?.picked === picked && (!known.resumable || !isDone)) return;
  const cancel = new AbortController();
  const keep = (latest: Facts) => {
    // A dialogue that is being worked out again keeps its place among the explanations.
    found.value = { of, picked, facts: { ...latest, dialogue: latest.dialogue ?? known?.dialogue } };
  };
  const line = { position: of.start, history: of.history, picked: JSON.parse(picked) };
  search("explain", line, { signal: cancel.signal, patience, onSlice: keep }).catch((fault) => {
    // The moves' values still explain the verdict.
    if (!wasCancelled(fault)) keep(known ?? { resumable: false });
  });
  return () => cancel.abort();
});

const proved = signal<{ of: Description; applied?: StudyAppliedTheorem } | null>(null);
const restsOnTheorem = computed(() => analysis.value.solution?.method === "pattern");

export const theorem = computed(() =>
  proved.value?.of === description.value ? proved.value.applied : undefined,
);

effect(() => {
  const of = description.value;
  if (!of || !restsOnTheorem.value || !showsGame.value) return;
  const cancel = new AbortController();
  const line = { position: of.start, history: of.history };
  search("theorem-here", line, { signal: cancel.signal, patience: patienceSeconds.afterwards }).then(
    ({ applied }) => {
      proved.value = { of, applied };
    },
    // The method's own words still explain the verdict.
    () => {},
  );
  return () => cancel.abort();
});
