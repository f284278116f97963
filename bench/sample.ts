import type { Answer } from "../js/nimlab.d.ts";

/** One timed call. */
export interface Sample {
  wall: number;
  cpu: number;
  /** Natively the process's peak; in WebAssembly the size of the memory, which never shrinks. */
  bytes: number;
  answer: Answer;
}

/** Quick calls are noisy, so they are repeated: up to seven times, within about a second. */
export function wantsAnother(samples: Sample[]): boolean {
  return samples.length < 7 && samples.reduce((sum, { wall }) => sum + wall, 0) < 1;
}
