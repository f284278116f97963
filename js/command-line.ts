// Runs the C++ command line under Node, with standard streams that behave as a native program's do.
import create from "compiled:cli";
import { fstatSync, readFileSync } from "node:fs";
import { isatty } from "node:tty";
import { instantiate } from "./emscripten.ts";

interface Stream {
  nfd: number;
  tty: boolean;
  seekable: boolean;
}

type Transfer = (...words: unknown[]) => number;

export interface Program {
  callMain(words: string[]): number;
  FS: { getStream(fd: number): Stream; open(...words: unknown[]): Stream; read: Transfer; write: Transfer };
}

// Emscripten numbers errors as WASI does.
const tryAgain = 6;
const brokenPipe = 64;
const killedByBrokenPipe = 141;

const sleeper = new Int32Array(new SharedArrayBuffer(4));

/** Waits for a pipe that another process left non-blocking, and ends quietly when its reader has gone. */
function blocking(transfer: Transfer): Transfer {
  return (...words) => {
    for (;;) {
      try {
        return transfer(...words);
      } catch (error) {
        const { errno } = error as { errno?: number };
        if (errno === brokenPipe) process.exit(killedByBrokenPipe);
        if (errno !== tryAgain) throw error;
        Atomics.wait(sleeper, 0, 0, 2);
      }
    }
  };
}

export async function runCommandLine(words: string[]): Promise<number> {
  const binary = await WebAssembly.compile(readFileSync(new URL("cli.wasm", import.meta.url)));
  const { FS, callMain } = (await instantiate(create, binary)).module;
  // Emscripten takes every standard stream for a terminal, and every file that it opens for one on a disk.
  for (const fd of [0, 1, 2]) FS.getStream(fd).tty = isatty(fd);
  const { open } = FS;
  FS.open = (...how) => {
    const stream = open(...how);
    stream.seekable = fstatSync(stream.nfd).isFile();
    return stream;
  };
  FS.read = blocking(FS.read);
  FS.write = blocking(FS.write);
  return callMain(words);
}
