// Runs the C++ command line under Node, with files and streams that behave as a native program's do.
import create from "compiled:cli";
import { fstatSync, readFileSync } from "node:fs";
import { isatty } from "node:tty";
import { instantiate } from "./emscripten.ts";

interface Stream {
  nfd: number;
  tty: boolean;
  seekable: boolean;
}

export interface Program {
  callMain(words: string[]): number;
  FS: { getStream(fd: number): Stream; open(...how: unknown[]): Stream };
}

export async function runCommandLine(words: string[]): Promise<number> {
  const binary = await WebAssembly.compile(readFileSync(new URL("cli.wasm", import.meta.url)));
  const { FS, callMain } = (await instantiate(create, binary)).module;
  // Emscripten takes every standard stream for a terminal, and a named pipe for a file on a disk.
  for (const fd of [0, 1, 2]) FS.getStream(fd).tty = isatty(fd);
  const { open } = FS;
  FS.open = (...how) => {
    const stream = open(...how);
    stream.seekable = fstatSync(stream.nfd).isFile();
    return stream;
  };
  return callMain(words);
}
