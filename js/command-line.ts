// Runs the C++ command line under Node, with files, streams and signals that behave as a native program's do.
import create from "compiled:cli";
import { fstatSync, readFileSync } from "node:fs";
import { isatty } from "node:tty";
import { type Factory, instantiate } from "./emscripten.ts";
import type { Signals } from "./signals.ts";

interface Stream {
  nfd: number;
  tty: boolean;
  seekable: boolean;
}

export interface Program {
  callMain(words: string[]): number;
  _raise(signal: number): void;
  FS: {
    getStream(fd: number): Stream;
    open(...how: unknown[]): Stream;
    read(...how: unknown[]): number;
  };
}

/** Emscripten's EAGAIN and EINTR. */
const noInputYet = 6;
const interruptedCall = 27;

/** Calls `listener` whenever the program looks at the clock, as every search does all the time. */
function watchingClock(listener: () => void): Factory<Program> {
  return (settings) =>
    create({
      ...settings,
      instantiateWasm(imports, done) {
        const system = imports.wasi_snapshot_preview1 as { clock_time_get(...how: unknown[]): number };
        const clock = system.clock_time_get;
        system.clock_time_get = (...how) => {
          listener();
          return clock(...how);
        };
        return settings.instantiateWasm(imports, done);
      },
    });
}

export async function runCommandLine(words: string[], signals: Signals): Promise<number> {
  const binary = await WebAssembly.compile(readFileSync(new URL("cli.wasm", import.meta.url)));
  let raise: Program["_raise"] | undefined;
  function passSignalOn() {
    const handler = raise;
    if (!handler || signals.received() === 0) return;
    raise = undefined;
    handler(signals.received());
  }
  const { FS, callMain, _raise } = (await instantiate(watchingClock(passSignalOn), binary)).module;
  raise = _raise;
  // Emscripten takes every standard stream for a terminal, and a named pipe for a file on a disk.
  for (const fd of [0, 1, 2]) FS.getStream(fd).tty = isatty(fd);
  const { open, read } = FS;
  FS.open = (...how) => {
    const stream = open(...how);
    stream.seekable = fstatSync(stream.nfd).isFile();
    return stream;
  };
  FS.read = (...how) => {
    try {
      const count = read(...how);
      // Ctrl-C also ends the program that feeds a pipe, and what it had sent must not pass for the whole.
      if (count === 0) signals.catchUp();
      return count;
    } catch (fault) {
      const error = fault as { errno?: number };
      if (error.errno === noInputYet) {
        // The program's own way to wait would keep a core busy.
        signals.pause(1);
        error.errno = interruptedCall;
      }
      throw error;
    } finally {
      passSignalOn();
    }
  };
  return callMain(words);
}
