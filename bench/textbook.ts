import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Rig, timeCommand } from "./measure.ts";

export interface Baseline {
  nimber: string;
  seconds: number;
}

/** The textbook solver's Grim nimber and time for a graph in graph6. */
export type Textbook = (graph6: string) => Baseline;

/** With `reuse`, times from earlier runs stand in: good for tuning, but not for publishing. */
export function textbook(rig: Rig, reuse: boolean): Textbook {
  const file = join(rig.folders.native, `baseline-${rig.clock}.json`);
  const known: Record<string, Baseline> =
    reuse && existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  return (graph6) => {
    if (known[graph6]) return known[graph6];
    const program = join(rig.folders.native, "bench_textbook");
    const { seconds, printed } = timeCommand(rig, '"$1" grim', [program], `${graph6}\n`);
    const [, nimber = "", , ownSeconds] = printed.split(" ");
    // Its own figure leaves out freeing the table; the process's CPU time leaves out waiting for a core.
    known[graph6] = { nimber, seconds: Math.min(seconds, Number(ownSeconds)) };
    writeFileSync(file, JSON.stringify(known));
    return known[graph6];
  };
}
