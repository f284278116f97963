// Hands a study's chunks to all the workers, and keeps what they find.
import { signal } from "@preact/signals";
import type { Format, Refusal, Report, ReportView, StudyRequest } from "../../solver/protocol.ts";
import { ask, laneCount, refusalOf, work } from "../../solver/solver.ts";
import { type Lines, linesOf } from "./file-lines.ts";

const sliceSeconds = 0.25;

interface Chunk {
  first: number;
  count: number;
  lines?: string[];
  /** The part of the whole study that one of its cases is. */
  weight: number;
}

/** With the text that its place lies in, if it has one. */
export interface Job {
  study: StudyRequest;
  /** Seconds for one case. */
  patience: number;
  file?: File;
}

/** All that a run needs to go on. */
export interface SavedRun {
  tallies: string[];
  waiting?: Chunk[];
  linesRead: number;
  done: number;
  seconds: number;
  isHeld: boolean;
}

function part(chunk: Chunk, from: number, to = chunk.count): Chunk {
  return {
    first: chunk.first + from,
    count: to - from,
    lines: chunk.lines?.slice(from, to),
    weight: chunk.weight,
  };
}

export class Run {
  readonly job: Job;
  readonly state = signal<"running" | "stopped" | "finished">("stopped");
  readonly report = signal<Report | undefined>(undefined);
  readonly fault = signal<Refusal | undefined>(undefined);
  readonly progress = signal<{ done: number; secondsLeft?: number }>({ done: 0 });

  /** The workers' time that has gone into it. */
  seconds = 0;
  /** The user has stopped it, so only the user starts it again. */
  isHeld = false;

  private view: ReportView = {};
  private tallies: string[] = [];
  private waiting?: Chunk[];
  private readonly inHand = new Set<Chunk>();
  private blocks?: AsyncGenerator<Lines>;
  private linesRead = 0;
  private done = 0;
  private controller?: AbortController;
  private working: Promise<unknown> = Promise.resolve();
  private reporting: Promise<unknown> = Promise.resolve();
  private failed = false;

  constructor(job: Job, saved?: SavedRun) {
    this.job = job;
    Object.assign(this, structuredClone(saved));
    this.blocks = job.file && linesOf(job.file, this.linesRead);
    this.progress.value = { done: this.done };
  }

  saved(): SavedRun {
    const { tallies, waiting, linesRead, done, seconds, isHeld } = this;
    return { tallies, waiting: waiting && [...this.inHand, ...waiting], linesRead, done, seconds, isHeld };
  }

  /** For when it comes into view. */
  resume(): void {
    if (!this.isHeld) this.start();
    else if (this.waiting && !this.report.peek()) this.refresh();
  }

  /** Starts, or goes on from where it stopped. */
  start(): void {
    if (this.state.peek() !== "stopped") return;
    this.isHeld = false;
    this.controller = new AbortController();
    const { controller } = this;
    this.state.value = "running";
    // The chunks that a stop interrupted must be back in the queue first.
    this.working = this.working.then(() => this.work(controller));
  }

  stop(): void {
    this.isHeld = true;
    this.pause();
  }

  /** For when it goes out of view. */
  pause(): void {
    if (this.state.peek() !== "running") return;
    this.controller?.abort();
    this.state.value = "stopped";
  }

  show(view: ReportView): void {
    if (JSON.stringify(view) === JSON.stringify(this.view)) return;
    this.view = view;
    if (this.waiting) this.refresh();
  }

  async exported(format: Format): Promise<string> {
    const request = {
      study: this.job.study,
      tallies: this.tallies,
      partial: this.isPartial(),
      ...this.view,
      format,
    };
    return (await work("study-text", request)).text;
  }

  isPartial(): boolean {
    return this.state.peek() !== "finished" || this.failed;
  }

  private async work(controller: AbortController): Promise<void> {
    const { signal } = controller;
    const fail = (fault: unknown) => {
      if (signal.aborted) return;
      controller.abort();
      this.failed = true;
      this.fault.value = refusalOf(fault);
      this.state.value = "finished";
    };
    if (!this.waiting) {
      const size = (await work("study", { study: this.job.study }, { signal }).catch(fail))?.size;
      if (size === undefined) return;
      this.waiting = size ? [{ first: 0, count: size, weight: 1 / size }] : [];
    }
    const lanes = Promise.all(
      Array.from({ length: laneCount }, (_, lane) => this.drain(lane, signal).catch(fail)),
    );
    await this.follow(lanes);
    await this.refresh();
    if (!signal.aborted) this.state.value = "finished";
  }

  /** Shows results as they come, but never so often that showing them takes much of the time. */
  private async follow(lanes: Promise<unknown>): Promise<void> {
    const [began, doneBefore] = [performance.now(), this.done];
    for (let pause = 200; await Promise.race([lanes.then(() => false), after(pause)]); ) {
      const now = performance.now();
      const rate = (this.done - doneBefore) / ((now - began) / 1000);
      const secondsLeft = rate > 0 && now - began > 1000 ? (1 - this.done) / rate : undefined;
      this.progress.value = { done: this.done, secondsLeft };
      await this.refresh();
      pause = Math.max(300, 3 * (performance.now() - now));
    }
    this.progress.value = { done: this.done };
  }

  private async take(wanted: number): Promise<Chunk | undefined> {
    const waiting = this.waiting ?? [];
    const block = waiting.length === 0 ? (await this.blocks?.next())?.value : undefined;
    if (block) {
      const count = block.lines.length;
      waiting.push({ first: this.linesRead, count, lines: block.lines, weight: block.weight / count });
      this.linesRead += count;
    }
    const chunk = waiting.shift();
    if (!chunk || chunk.count <= wanted) return chunk;
    waiting.unshift(part(chunk, wanted));
    return part(chunk, 0, wanted);
  }

  private async drain(lane: number, signal: AbortSignal): Promise<void> {
    const { study, patience } = this.job;
    for (let wanted = 1; !signal.aborted; ) {
      const chunk = await this.take(wanted);
      if (!chunk) return;
      const { first, count } = chunk;
      const lines = chunk.lines && `${chunk.lines.join("\n")}\n`;
      const began = performance.now();
      let done = 0;
      this.inHand.add(chunk);
      try {
        const request = { study, first, count, lines, patience, time: sliceSeconds };
        const answer = await work("study", request, { lane, signal });
        done = answer.done;
        this.tallies.push(answer.tally);
        this.done += done * chunk.weight;
      } finally {
        this.inHand.delete(chunk);
        this.seconds += (performance.now() - began) / 1000;
        if (done < count) this.waiting?.unshift(part(chunk, done));
      }
      wanted = done === count ? Math.min(2 * wanted, 2 ** 15) : Math.ceil(done / 2);
    }
  }

  private refresh(): Promise<unknown> {
    this.reporting = this.reporting.then(async () => {
      if (this.failed) return;
      const tallies = [...this.tallies];
      // A finished table looks for a proof of its period, which is no job for the quick worker.
      const send = this.done > 1 - 1e-9 ? work : ask;
      try {
        const report = await send("study-report", { study: this.job.study, tallies, ...this.view });
        this.tallies.splice(0, tallies.length, report.tally);
        this.report.value = report;
        this.fault.value = this.failed ? this.fault.peek() : undefined;
      } catch (fault) {
        this.fault.value = refusalOf(fault);
      }
    });
    return this.reporting;
  }
}

function after(milliseconds: number): Promise<true> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds, true));
}
