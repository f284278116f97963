// The one module through which the page talks to core/api.
import { isOnMainThread } from "./host.ts";
import { Lane } from "./lane.ts";
import type { Calls, Refusal } from "./protocol.ts";

export { solverVersion } from "./lane.ts";

type Call = keyof Calls;
type Request<Name extends Call> = Calls[Name]["request"];
type Answer<Name extends Call> = Calls[Name]["answer"];
/** The calls that can go on from where their time ran out. */
type Resumable = { [Name in Call]: "resumable" extends keyof Answer<Name> ? Name : never }[Call];

/** Thrown when a call's input is bad, or its budget too small for any answer. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(refusal.reason);
    this.refusal = refusal;
  }
}

const megabyte = 2 ** 20;

function memoryBudget(): number {
  const gigabytes = (navigator as { deviceMemory?: number }).deviceMemory ?? 4;
  return (
    (gigabytes < 4 || matchMedia("(pointer: coarse)").matches ? 384 : gigabytes < 8 ? 768 : 1280) * megabyte
  );
}

// WebAssembly never gives memory back, so the budget is divided once. The first searching lane gets the largest
// share, enough for a 30-vertex graph even on a phone.
const quickLane = new Lane(32 * megabyte);
const budget = memoryBudget() - quickLane.memory;
const mainLane = new Lane(Math.max(224 * megabyte, Math.floor(budget / 2)));
const spareMemory = budget - mainLane.memory;
const spareCount = Math.max(
  1,
  Math.min(navigator.hardwareConcurrency - 2, Math.floor(spareMemory / (96 * megabyte))),
);
const lanes = [
  mainLane,
  ...Array.from({ length: spareCount }, () => new Lane(Math.floor(spareMemory / spareCount))),
];

/** How many searches can run at once: at least two. */
export const laneCount = lanes.length;

async function send<Name extends Call>(
  lane: Lane,
  name: Name,
  request: Request<Name>,
  signal?: AbortSignal,
): Promise<Answer<Name>> {
  // Both sides of this cast are made from the same structs.
  const answer = (await lane.call(name, { memory: lane.memory, ...request }, signal)) as
    | Answer<Name>
    | Refusal;
  signal?.throwIfAborted();
  if (isRefusal(answer)) throw new Refused(answer);
  return answer;
}

function isRefusal(answer: object): answer is Refusal {
  return "status" in answer && answer.status === "error";
}

/** A call that does little or no search. It never waits behind one. */
export function ask<Name extends Call>(name: Name, request: Request<Name>): Promise<Answer<Name>> {
  return send(quickLane, name, request);
}

export interface LaneOptions {
  /** Once aborted, the promise rejects and no callback runs, so a late answer is never seen. */
  signal?: AbortSignal;
  /** From 0 to laneCount - 1. Lane 0, the default, holds the tables of the position on the screen. */
  lane?: number;
}

let lastSlice: Promise<unknown> = Promise.resolve();

/** One call on a searching worker. Give it a `time`. */
export function work<Name extends Call>(
  name: Name,
  request: Request<Name>,
  { signal, lane = 0 }: LaneOptions = {},
): Promise<Answer<Name>> {
  const call = () => send(lanes[lane] ?? mainLane, name, request, signal);
  if (!isOnMainThread()) return call();
  // The lanes take turns there, so that a quick call waits for one slice and not for one of each.
  const answer = lastSlice.then(call);
  lastSlice = answer.catch(() => {});
  return answer;
}

/** Has the first searching worker start beside the quick one, and not only once the board is drawn. */
export function warmUp(): void {
  // If the solver cannot start, the first real call says so.
  work("solve", { position: "nim(1)" }).catch(() => {});
}

export interface SearchOptions<Answer> extends LaneOptions {
  /** Sees every slice's answer, the last one too. */
  onSlice?(answer: Answer): void;
  /** Seconds after which the latest answer is returned, though it is still resumable. */
  patience?: number;
}

/** Slices grow, so that a step which cannot resume still finishes. They stay short while the user may be impatient. */
function sliceAfter(spent: number): number {
  // On the main thread the page stands still for the length of a slice.
  return Math.min(isOnMainThread() ? 0.05 + spent / 200 : 0.1 + spent, 0.6 + spent / 20, 2);
}

/** Repeats a call in short slices of `time` for as long as its answer is `resumable`. */
export async function search<Name extends Resumable>(
  name: Name,
  request: Request<Name>,
  { onSlice, patience = Number.POSITIVE_INFINITY, ...options }: SearchOptions<Answer<Name>> = {},
): Promise<Answer<Name>> {
  for (let spent = 0; ; ) {
    const time = sliceAfter(spent);
    const answer = await work(name, { ...request, time, sliced: true }, options);
    onSlice?.(answer);
    spent += time;
    if (!answer.resumable || spent >= patience) return answer;
  }
}

export function wasCancelled(fault: unknown): boolean {
  return fault instanceof DOMException && fault.name === "AbortError";
}

/** Any failure of a call, as something to show. */
export function refusalOf(fault: unknown): Refusal {
  if (fault instanceof Refused) return fault.refusal;
  const reason = fault instanceof Error ? fault.message : String(fault);
  return { status: "error", reason, line: 0, column: 0, length: 0 };
}
