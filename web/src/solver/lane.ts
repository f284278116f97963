// One instance of the solver, serving its calls in order. It starts on first use, and starts afresh after a crash.
import packedWasm from "virtual:solver-wasm";
import { XzReadableStream } from "xz-decompress";
import { type Host, newHost } from "./host.ts";

/** How long an abandoned call may hold its worker before the worker, and its tables, are given up. */
const patienceMs = 3000;

const crashed = "The solver stopped twice on this, perhaps for lack of memory.";
const unsupported =
  "The solver could not start. It needs WebAssembly, in a browser from 2024 or later, on a site whose policy allows it.";

/** Tells one build of the solver from another. Its packed bytes end in their checksum. */
export const solverVersion = `${packedWasm.length}${packedWasm.slice(-64)}`;

let compiled: Promise<WebAssembly.Module> | undefined;
let hasEverStarted = false;

async function compile(): Promise<WebAssembly.Module> {
  const text = atob(packedWasm);
  // Uint8Array.from would call back for every byte, and the first verdict waits for this.
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const bytes = new XzReadableStream(new Response(packed).body as ReadableStream<Uint8Array>);
  return WebAssembly.compileStreaming(
    new Response(bytes, { headers: { "Content-Type": "application/wasm" } }),
  );
}

interface Running extends Host {
  started: Promise<void>;
}

export class Lane {
  /** Bytes that its tables may take. */
  readonly memory: number;
  private running?: Running;
  private last: Promise<unknown> = Promise.resolve();

  constructor(memory: number) {
    this.memory = memory;
  }

  call(name: string, request: object, signal?: AbortSignal): Promise<unknown> {
    const attempt = () => this.attempt(name, request, signal);
    const answer = this.last
      .then(attempt)
      .catch(attempt)
      .catch((fault) => {
        signal?.throwIfAborted();
        throw new Error(hasEverStarted ? crashed : unsupported, { cause: fault });
      });
    this.last = answer.catch(() => {});
    return answer;
  }

  private start(): Running {
    compiled ??= compile();
    const host = newHost();
    const started = compiled.then(async (module) => {
      await host.solver.start(module);
      hasEverStarted = true;
    });
    return { ...host, started };
  }

  private async attempt(name: string, request: object, signal?: AbortSignal): Promise<unknown> {
    signal?.throwIfAborted();
    this.running ??= this.start();
    const { solver, events, end, started } = this.running;
    const done = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const lost = new Promise<never>((_, reject) => {
      const giveUp = () => {
        timer = setTimeout(reject, patienceMs);
      };
      events.addEventListener("error", reject, { signal: done.signal });
      signal?.addEventListener("abort", giveUp, { signal: done.signal });
    });
    try {
      return await Promise.race([started.then(() => solver.call(name, request)), lost]);
    } catch (fault) {
      end();
      this.running = undefined;
      throw fault;
    } finally {
      done.abort();
      clearTimeout(timer);
    }
  }
}
