// The latest runs, by their jobs. A form that is changed and changed back finds its run again, and so does a reload.
import { solverVersion } from "../../solver/solver.ts";
import { readStored, writeStored } from "../../state/storage.ts";
import { type Job, Run, type SavedRun } from "./run.ts";

const mostRuns = 16;
/** A shorter run is as soon done again. */
const leastSavedSeconds = 1;

const runs = new Map<string, Run>();

/** A tally means something only to the solver that made it. */
const storageKey = `runs.${solverVersion}`;
const saved = new Map<string, SavedRun>(Object.entries(Object(readStored(storageKey, "sessionStorage"))));

const keyOf = ({ study, patience, file }: Job) =>
  JSON.stringify([study, patience, file?.name, file?.size, file?.lastModified]);

export const keptRun = (job: Job) => runs.get(keyOf(job));

export function runOf(job: Job): Run {
  const key = keyOf(job);
  const run = runs.get(key) ?? new Run(job, saved.get(key));
  runs.set(key, run);
  // Each pause in typing makes a run, so those that cost least go first.
  const [cheapest] = [...runs]
    .filter(([, other]) => other !== run)
    .sort(([, a], [, b]) => a.seconds - b.seconds);
  if (cheapest && runs.size > mostRuns) runs.delete(cheapest[0]);
  return run;
}

function saveRuns(): boolean {
  for (const [key, run] of runs)
    if (run.seconds >= leastSavedSeconds || run.isHeld || saved.has(key)) saved.set(key, run.saved());
  return (
    saved.size === 0 ||
    writeStored(storageKey, Object.fromEntries([...saved].slice(-mostRuns)), "sessionStorage")
  );
}

export function keepRunsThroughReload(): void {
  addEventListener("pagehide", saveRuns);
  // Where storage will not take them, the browser asks before it leaves.
  addEventListener("beforeunload", (event) => saveRuns() || event.preventDefault());
}
