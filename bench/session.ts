// One run of the benchmark: it asks the questions, checks the answers against each other, and keeps score.
import { createHash } from "node:crypto";
import type { Answer } from "../js/nimlab.d.ts";
import { graph6, grid, type Random, seeded } from "./graphs.ts";
import { type Build, type Measurement, measure, type Rig } from "./measure.ts";
import type { Textbook } from "./textbook.ts";

export interface Case {
  name: string;
  position: string;
  asks: "winner" | "nimber" | "moves";
  /** A published value, in the form of `resultOf`. */
  expected?: string;
  /** The name of the case that this one renumbers: their results must agree. */
  sameAs?: string;
  /** Drawn from this run's seed, and so left out of the signature. */
  fresh?: boolean;
  /** The budget in bytes, which the peak must respect too. */
  memory?: number;
  threads?: number;
  /** The methods to switch off. */
  off?: string[];
}

export interface Run extends Measurement {
  /** Absent when what was asked for was out of budget. */
  result?: string;
}

export interface Settings {
  rig: Rig;
  builds: Build[];
  textbook: Textbook;
  seed: number;
  /** Only cases whose names hold this text are run. */
  match: string;
  /** The paths of other solvers. */
  peers: { mcgs?: string; igs?: string; syndt?: string };
}

const usualMemory: Record<Build, number> = { native: 8 * 2 ** 30, wasm: 2 * 2 ** 30 };

/** What was asked for and no more, in a form that vertex numbers and methods do not change. */
function resultOf(answer: Answer, asks: Case["asks"]): string | undefined {
  if (answer.status !== "solved") return undefined;
  if (asks === "nimber") return answer.nimber === null ? undefined : `*${answer.nimber}`;
  const verdict =
    answer.winner === null ? String(answer.winners ?? answer.class ?? answer.outcome) : `P${answer.winner}`;
  if (asks === "winner") return verdict;
  if (!answer.moves || answer.moves.some(({ outcome }) => outcome === "unknown")) return undefined;
  return `${verdict} ${answer.moves.filter(({ winner }) => winner === 1).length}/${answer.moves.length}`;
}

export class Session {
  readonly wrong: string[] = [];
  readonly missed: string[] = [];
  readonly #results = new Map<string, string>();
  readonly #signed = new Map<string, string>();

  constructor(readonly settings: Settings) {}

  /** The unit of the targets: the textbook's time for Grim on grid(5,5). */
  get b(): number {
    return this.settings.textbook(graph6(grid(5, 5))).seconds;
  }

  /** This run's generator, from its start, so that a group draws the same graphs alone as with others. */
  freshRandom(): Random {
    return seeded(this.settings.seed);
  }

  wants(name: string): boolean {
    return name.includes(this.settings.match);
  }

  solve(item: Case, build: Build, seconds: number): Run {
    const { position, asks, off, threads = 1, memory = usualMemory[build] } = item;
    const request = {
      position,
      nimber: asks === "nimber",
      moves: asks === "moves",
      time: seconds,
      memory,
      threads,
      off,
    };
    const measured = measure(this.settings.rig, build, request);
    if (measured.answer.status === "error")
      this.wrong.push(`${item.name} was refused: ${measured.answer.reason}`);
    const result = resultOf(measured.answer, asks);
    if (result !== undefined) this.record(item, result, build);
    return { ...measured, result };
  }

  /** Holds a result to the published one, or else to the first that any build or numbering gave. */
  record(item: Omit<Case, "position" | "asks">, result: string, source: string): void {
    const key = item.sameAs ?? item.name;
    const expected = item.expected ?? this.#results.get(key) ?? result;
    if (result !== expected) this.wrong.push(`${item.name}: ${source} gives ${result}, not ${expected}`);
    this.#results.set(key, expected);
    if (!item.fresh) this.#signed.set(key, result);
  }

  judge(name: string, met: boolean): string {
    if (!met) this.missed.push(name);
    return met ? "met" : "MISSED";
  }

  signature(): string {
    const digest = createHash("sha256").update(JSON.stringify([...this.#signed].sort()));
    return `${digest.digest("hex").slice(0, 12)} (${this.#signed.size} results)`;
  }
}

export type Group = (session: Session) => void;
