import { signal } from "@preact/signals";
import { texts } from "../../links/state.ts";
import type { Limits } from "../../solver/protocol.ts";
import { defineCall, refusalOf, work } from "../../solver/solver.ts";

export interface Sheet {
  /** The position that the exercises are like. */
  model: string;
  seed: number;
  /** Kept, rather than made again from the seed, so that a link always shows the sheet that was handed out. */
  positions: string[];
}

export const mostExercises = 24;

const exercisesCall = defineCall<
  { position: string; count: number; seed: number } & Limits,
  { positions?: string[]; reason?: string }
>("exercises");

export const sheet = signal<Sheet | undefined>(undefined);
export const making = signal<{ busy?: boolean; fault?: string }>({});
let latest: AbortController | undefined;

export async function makeSheet(model: string, count: number, seed: number): Promise<void> {
  latest?.abort();
  latest = new AbortController();
  const { signal: cancel } = latest;
  making.value = { busy: true };
  try {
    const { positions, reason } = await work(
      exercisesCall,
      { position: model, count, seed, time: 10 },
      { signal: cancel },
    );
    if (positions) sheet.value = { model, seed, positions };
    making.value = { fault: reason && `Positions like this are too hard to solve by the dozen: ${reason}.` };
  } catch (fault) {
    if (!cancel.aborted) making.value = { fault: refusalOf(fault).reason };
  }
}

export function sheetIn(value: unknown): Sheet | undefined {
  const { model, seed, positions } = Object(value);
  if (typeof model !== "string") return undefined;
  return {
    model,
    seed: Number.isInteger(seed) ? seed : 1,
    positions: texts(positions).slice(0, mostExercises),
  };
}
