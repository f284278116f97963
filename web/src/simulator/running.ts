// Step, run, pause and rewind.
import { computed, effect, signal, untracked } from "@preact/signals";
import { chooseMove } from "../play/opponent.ts";
import type { Description } from "../solver/protocol.ts";
import { refusalOf, wasCancelled } from "../solver/solver.ts";
import { description, goTo, play, scene } from "../store/game.ts";
import { editing, screenId } from "../store/view.ts";
import { tellRefusal } from "../ui/notices.tsx";
import { seatAt } from "./seating.ts";

export const isRunning = signal(false);
/** Milliseconds between moves. */
export const pace = signal(900);
/** The position in which the computer is choosing. */
const thinkingIn = signal<Description | null>(null);
/** The latest moves that the computer made, with the level that made each. */
const madeBy = new Map<string, string>();
const mostRemembered = 500;

const keyOf = (start: string, history: string[]) => [start, ...history].join("\n");

/** The level of the computer that is to move, or null if a person is, or nobody. */
export const levelToMove = computed(() => {
  const described = description.value;
  const seat = described && !described.over ? seatAt(described.upcoming[0] ?? 1, described.rules) : "human";
  return seat === "human" ? null : seat;
});

export const isThinking = computed(() => thinkingIn.value !== null && thinkingIn.value === description.value);

/** Undefined for a person's move, or one that came in a link. */
export function levelOfLastMove({ start, history }: Description): string | undefined {
  return madeBy.get(keyOf(start, history));
}

export function pause(): void {
  isRunning.value = false;
}

async function makeMove(from: Description, level: string, signal?: AbortSignal): Promise<void> {
  thinkingIn.value = from;
  try {
    const move = await chooseMove(from, level, signal);
    if (madeBy.size >= mostRemembered) madeBy.delete(madeBy.keys().next().value ?? "");
    madeBy.set(keyOf(from.start, [...from.history, move]), level);
    tellRefusal(await play(move, from));
  } catch (fault) {
    if (wasCancelled(fault)) return;
    pause();
    tellRefusal({ reason: `The computer cannot move: ${refusalOf(fault).reason}` });
  } finally {
    if (thinkingIn.peek() === from) thinkingIn.value = null;
  }
}

export function step(): void {
  pause();
  if (description.value && levelToMove.value && !isThinking.value)
    makeMove(description.value, levelToMove.value);
}

export function rewind(): void {
  pause();
  goTo([]);
}

/** A game that is over runs again from its start. */
export async function runOrPause(): Promise<void> {
  if (isRunning.value) return pause();
  if (description.value?.over) await goTo([]);
  isRunning.value = !description.value?.over;
}

export function startRunning(): void {
  // Anything but a move, such as an edit or a step back, ends the run.
  effect(() => {
    const goesOn = scene.value?.justMoved && !scene.value.description.over;
    if (!goesOn) pause();
  });
  effect(() => {
    // Boards are drawn by hand on the Play screen. Here, pointing always plays.
    if (screenId.value === "simulator") editing.value = false;
    else pause();
  });
  effect(() => {
    const [from, level] = [description.value, levelToMove.value];
    if (!isRunning.value || !from || !level) return;
    const cancel = new AbortController();
    const wait = untracked(() => (scene.value?.justMoved ? pace.value : Math.min(pace.value, 250)));
    const timer = setTimeout(makeMove, wait, from, level, cancel.signal);
    return () => {
      clearTimeout(timer);
      cancel.abort();
    };
  });
}
