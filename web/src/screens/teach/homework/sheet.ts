// A sheet of exercises, as links hold it.
import { textsIn } from "../../../state/untrusted.ts";

export interface Sheet {
  /** The position that the exercises are like. */
  model: string;
  seed: number;
  /** Kept, rather than made again from the seed, so that a link always shows the sheet that was handed out. */
  positions: string[];
}

export const mostExercises = 24;

export function sheetIn(value: unknown): Sheet | null {
  const { model, seed, positions } = Object(value);
  if (typeof model !== "string") return null;
  return {
    model,
    seed: Number.isInteger(seed) ? seed : 1,
    positions: textsIn(positions).slice(0, mostExercises),
  };
}

/** It leaves out the model, from which the seed would make the same sheet again, with its key. */
export const handedOut = ({ seed, positions }: Sheet) => ({ seed, positions });

export function handedSheetIn(value: unknown): Sheet | null {
  const { seed, positions } = Object(value);
  return sheetIn({ model: Array.isArray(positions) && positions[0], seed, positions });
}
