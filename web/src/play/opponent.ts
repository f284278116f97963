// The computer's moves on the Play screen.
import { computed, effect } from "@preact/signals";
import type { Description, Line } from "../solver/protocol.ts";
import { defineCall, refusalOf, search, wasCancelled } from "../solver/solver.ts";
import { analysis } from "../store/analysis.ts";
import { play, scene } from "../store/game.ts";
import { continuations } from "../store/variations.ts";
import { editing, screenId, seatOf, seats } from "../store/view.ts";
import { tellRefusal, toast } from "../ui/notices.tsx";

interface Choice {
  /** Absent only if no move could be found at all. */
  move?: string;
  /** False if the move was meant to be perfect, and is only a guess. */
  sure?: boolean;
  reason?: string;
  resumable?: boolean;
}

const chooseCall = defineCall<Line & { level: string; seed: number }, Choice>("choose");

export const levels: [name: string, title: string][] = [
  ["perfect", "Perfect"],
  ["strong", "Strong"],
  ["fair", "Fair"],
  ["beginner", "Beginner"],
  ["random", "Random"],
];

const patienceSeconds = 3;

/** Long enough to see one move before the next is made. */
const pauseMs = 550;

/** Walking back through a game never makes the computer move. */
export const computerToMove = computed(() => {
  if (!scene.value || screenId.value !== "play" || editing.value) return false;
  const { game, description, justMoved } = scene.value;
  if (description.over || seatOf(description.upcoming[0] ?? 1) === "human") return false;
  return justMoved || continuations(game.variations, game.history).length === 0;
});

/** It waits for the search, whose tables it then reads. Stop makes it move on what is known. */
const readyToMove = computed(() => {
  const described = scene.value?.description;
  if (!described || !computerToMove.value) return null;
  const { state, moves } = analysis.value;
  const isInformed = state !== "searching" || moves.size >= described.moves.length;
  return isInformed || seatOf(described.upcoming[0] ?? 1) !== "perfect" ? described : null;
});

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 48);
}

/** A guess is never passed off as a perfect move. */
export async function chooseMove(from: Description, level: string, signal?: AbortSignal): Promise<string> {
  const request = { position: from.start, history: from.history, level, seed: randomSeed() };
  const { move, sure, reason } = await search(chooseCall, request, { signal, patience: patienceSeconds });
  if (move === undefined) throw new Error(reason);
  if (!sure) toast(`The computer does not know the best move here, so ${move} is a guess.`);
  return move;
}

export async function playChosenMove(from: Description, level: string, signal?: AbortSignal): Promise<void> {
  tellRefusal(await play(await chooseMove(from, level, signal), from));
}

export function letComputerPlay(): void {
  effect(() => {
    const from = readyToMove.value;
    if (!from) return;
    const cancel = new AbortController();
    const level = seatOf(from.upcoming[0] ?? 1);
    const giveUpSeat = (fault: unknown) => {
      if (wasCancelled(fault)) return;
      tellRefusal({ reason: `The computer cannot move: ${refusalOf(fault).reason}` });
      seats.value = [];
    };
    const timer = setTimeout(() => playChosenMove(from, level, cancel.signal).catch(giveUpSeat), pauseMs);
    return () => {
      clearTimeout(timer);
      cancel.abort();
    };
  });
}
