// Many games from the start, played in slices so that the chart grows and Stop is quick.
import { computed, effect, signal } from "@preact/signals";
import type { Tally } from "../solver/protocol.ts";
import { refusalOf, wasCancelled, work } from "../solver/solver.ts";
import { description } from "../state/changes.ts";
import { playersOf, seatIn } from "../state/seats.ts";
import { screenId, seats, simulation } from "../state/store.ts";
import { randomSeed } from "./move-loop.ts";

export interface Series {
  wanted: number;
  tally: Tally;
  isPlaying: boolean;
  failure?: string;
}

const latest = signal<Series | null>(null);
export const series = computed(() => latest.value);

const shortSlice = 0.4;
const longestSlice = 5;
/** Each may get further, since the solver keeps its tables. */
const mostEmptySlices = 4;
let playing: AbortController | undefined;

/** As text, so that it changes only when the games would. */
const setting = computed(() => {
  if (!description.value) return "";
  const { start, rules } = description.value;
  const seating = { seats: seats.value, screen: "simulator" };
  const table = playersOf(rules).map((player) => seatIn(seating, player, rules));
  return JSON.stringify({
    position: start,
    seats: table.map((seat) => (seat === "human" ? simulation.value.standIn : seat)),
  });
});

function combined(total: Tally, more: Tally): Tally {
  const sums = (before: number[], added: number[]) => added.map((value, seat) => value + (before[seat] ?? 0));
  return {
    games: total.games + more.games,
    wins: sums(total.wins, more.wins),
    payoffs: sums(total.payoffs, more.payoffs),
    unfinished: total.unfinished + more.unfinished,
    moveLimit: more.moveLimit || total.moveLimit,
    guessed: total.guessed + more.guessed,
  };
}

export function stopSeries(failure?: string): void {
  playing?.abort();
  const stopped = latest.peek();
  latest.value = stopped && { ...stopped, isPlaying: false, failure };
}

export async function playSeries(): Promise<void> {
  playing?.abort();
  playing = new AbortController();
  const { signal } = playing;
  const request: { position: string; seats: string[] } = JSON.parse(setting.value);
  const [wanted, seed] = [simulation.value.games, randomSeed()];
  let tally: Tally = { games: 0, wins: [], payoffs: [], unfinished: 0, moveLimit: 0, guessed: 0 };
  latest.value = { wanted, tally, isPlaying: true };
  try {
    for (let time = shortSlice, empty = 0; tally.games < wanted; ) {
      const slice = { ...request, games: wanted - tally.games, seed: seed + tally.games, time };
      const more = await work("simulate", slice, { signal });
      empty = more.games > 0 ? 0 : empty + Number(time === longestSlice);
      if (empty === mostEmptySlices)
        return stopSeries(`Stopped, since one game takes more than the limit of ${longestSlice} seconds.`);
      // A game is never resumed midway, so a slice must be long enough for one.
      time = more.games < 3 ? Math.min(2 * time, longestSlice) : Math.max(time / 2, shortSlice);
      tally = combined(tally, more);
      latest.value = { wanted, tally, isPlaying: tally.games < wanted };
    }
  } catch (fault) {
    if (!wasCancelled(fault)) stopSeries(refusalOf(fault).reason);
  }
}

/** A chart never outlives the game and the seats that it is of. */
export function watchSeries(): void {
  effect(() => {
    if (!setting.value) return;
    playing?.abort();
    latest.value = null;
  });
  effect(() => {
    if (screenId.value !== "simulator") stopSeries();
  });
}
