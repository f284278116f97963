// The computer's moves. One loop makes them all: its replies to people, and the moves that it is asked for.
import { computed, effect, untracked } from "@preact/signals";
import type { Description } from "../solver/protocol.ts";
import { refusalOf, search } from "../solver/solver.ts";
import { description, play, playAgain, scene, seatOf } from "../state/changes.ts";
import { tellRefusal, toast } from "../state/notices.ts";
import { playersOf } from "../state/seats.ts";
import type { Passing } from "../state/state.ts";
import { arrival, dispatch, editing, note, passingPart, screenId, simulation } from "../state/store.ts";
import { analysis } from "./analysis.ts";

const patienceSeconds = 3;
/** Long enough to see one move before the next is made. */
const replyPauseMs = 550;
const firstPauseMs = 250;

const asked = passingPart("computer");
const justMoved = computed(() => arrival.value === "played" || arrival.value === "asked");

/** The latest moves that the computer made, with the level that made each. */
const madeBy = new Map<string, string>();
const mostRemembered = 500;
const keyOf = (start: string, history: string[]) => [start, ...history].join("\n");

/** Undefined for a person's move, or one that came in a link. */
export function levelOfLastMove({ start, history }: Description): string | undefined {
  return madeBy.get(keyOf(start, history));
}

/** The level of the computer that is to move, or null if a person is, or nobody. */
export const levelToMove = computed(() => {
  const described = description.value;
  const seat = described && !described.over ? seatOf(described.upcoming[0] ?? 1) : "human";
  return seat === "human" ? null : seat;
});

export const isRunning = computed(() => asked.value === "run");
export const isStepping = computed(() => asked.value === "step");

const isAgainstPerson = computed(() => {
  const rules = description.value?.rules;
  return rules && levelToMove.value !== null && playersOf(rules).some((player) => seatOf(player) === "human");
});

/** On the Play screen the computer also opens a game, but not while the moves made are being walked. */
const isDueOnPlay = computed(() => {
  const { history = [], line = [] } = scene.value?.game ?? {};
  return screenId.value === "play" && !editing.value && (justMoved.value || history.length === line.length);
});

/** The computer replies to people, and never at a table without one. */
const owesReply = computed(() => {
  if (!isAgainstPerson.value || arrival.value === "set") return false;
  return isDueOnPlay.value || (screenId.value === "simulator" && arrival.value === "played");
});

/** It would move, but the position may not be ready. */
export const waitsForStart = computed(() =>
  Boolean(isAgainstPerson.value && isDueOnPlay.value && arrival.value === "set"),
);

export function finishSetting(): void {
  if (arrival.peek() === "set") note({ arrival: "shown" });
}

/** Whether the board waits for the computer. */
export const computerToMove = computed(
  () => owesReply.value || (isRunning.value && levelToMove.value !== null),
);

/** A perfect reply waits for the search, whose tables it then reads. Stop makes it move on what is known. */
function isReadyToReply(): boolean {
  const { state, moves } = analysis.value;
  const isInformed = state !== "searching" || moves.size >= (description.value?.moves.length ?? 0);
  return owesReply.value && (isInformed || levelToMove.value !== "perfect");
}

/** The level at which a move is due now. */
const levelDue = computed(() => {
  if (asked.value === "best" || asked.value === "click") return "perfect";
  return asked.value !== "nothing" || isReadyToReply() ? levelToMove.value : null;
});

function pauseMs(askedFor: Passing["computer"]): number {
  if (askedFor === "nothing") return replyPauseMs;
  if (askedFor !== "run") return 0;
  return justMoved.value ? simulation.value.pace : Math.min(simulation.value.pace, firstPauseMs);
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 48);
}

async function makeMove(from: Description, level: string, signal: AbortSignal): Promise<void> {
  const [isReply, isClick] = [owesReply.value, asked.value === "click"];
  try {
    const table = playersOf(from.rules).map(seatOf);
    const seats = table.includes("human") ? undefined : table;
    const request = { position: from.start, history: from.history, level, seats, seed: randomSeed() };
    const { move, words, sure } = await search("choose", request, { signal, patience: patienceSeconds });
    if (!sure) toast(`The computer does not know the best move here, so “${words}” is a guess.`);
    if (madeBy.size >= mostRemembered) madeBy.delete(madeBy.keys().next().value ?? "");
    madeBy.set(keyOf(from.start, [...from.history, move]), level);
    const refusal = await play(move, from, { isReply, isClick });
    if (refusal) throw new Error(refusal.reason);
  } catch (fault) {
    if (signal.aborted) return;
    dispatch({ type: "computer failed", isReply });
    tellRefusal({ reason: `The computer cannot move: ${refusalOf(fault).reason}` });
  }
}

export function startMoveLoop(): void {
  effect(() => {
    const [from, level, askedFor] = [description.value, levelDue.value, asked.value];
    if (!from || !level) return;
    const cancel = new AbortController();
    const pause = untracked(() => pauseMs(askedFor));
    const timer = setTimeout(makeMove, pause, from, level, cancel.signal);
    return () => {
      clearTimeout(timer);
      cancel.abort();
    };
  });
}

export function playBestMove(): void {
  if (description.value && !description.value.over) note({ computer: "best" });
}

/** One move by the computer that is to move. It ends a run. */
export function stepComputer(): void {
  note({ computer: levelToMove.value ? "step" : "nothing" });
}

/** A game that is over runs again from its start. */
export async function runOrPause(): Promise<void> {
  if (isRunning.value) return note({ computer: "nothing" });
  if (description.value?.over) await playAgain();
  if (!description.value?.over) note({ computer: "run" });
}
