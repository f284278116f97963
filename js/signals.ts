// WebAssembly keeps its thread busy, and Node tells only an idle main thread of a signal. So the program runs on
// a worker, and the main thread passes signals on through memory that they share.
import { constants } from "node:os";
import { type MessagePort, Worker } from "node:worker_threads";

const stopSignals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Places in the shared array. */
const signalPlace = 0;
const caughtUpPlace = 1;

/** One Ctrl-C may arrive twice, as npx passes on what the whole group has had. */
const echoMilliseconds = 1000;

/** Runs this script again on a worker, and gives its exit status. */
export function runOnWorker(script: URL, argv: string[]): Promise<number> {
  const shared = new Int32Array(new SharedArrayBuffer(2 * Int32Array.BYTES_PER_ELEMENT));
  let firstAt = Number.POSITIVE_INFINITY;
  for (const name of stopSignals) {
    process.on(name, () => {
      firstAt = Math.min(firstAt, performance.now());
      Atomics.compareExchange(shared, signalPlace, 0, constants.signals[name]);
      if (name !== "SIGINT" || performance.now() - firstAt < echoMilliseconds) return;
      process.removeAllListeners(name);
      process.kill(process.pid, name);
    });
  }
  // Opening it makes reads from a pipe or a terminal return at once, so that a signal ends a wait for input.
  void process.stdin;
  // The program writes to the descriptors themselves, so the worker's own streams stay unconnected.
  const worker = new Worker(script, { argv, workerData: shared, stdout: true, stderr: true });
  // Signals are heard last in a turn of the event loop.
  worker.on("message", () =>
    setImmediate(() => {
      Atomics.store(shared, caughtUpPlace, 1);
      Atomics.notify(shared, caughtUpPlace);
    }),
  );
  return new Promise((resolve, reject) => worker.on("exit", resolve).on("error", reject));
}

/** The worker's end. */
export interface Signals {
  /** The number of the first signal, or 0. */
  received(): number;
  /** Returns when `received` knows of every signal that the process has had. */
  catchUp(): void;
  pause(milliseconds: number): void;
}

export function signalsFrom(shared: Int32Array, mainThread: MessagePort): Signals {
  return {
    received: () => Atomics.load(shared, signalPlace),
    catchUp() {
      Atomics.store(shared, caughtUpPlace, 0);
      mainThread.postMessage(null);
      Atomics.wait(shared, caughtUpPlace, 0);
    },
    pause: (milliseconds) => void Atomics.wait(shared, signalPlace, 0, milliseconds),
  };
}
