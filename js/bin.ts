#!/usr/bin/env node
import { parentPort, workerData } from "node:worker_threads";
import { runCommandLine } from "./command-line.ts";
import { open } from "./open.ts";
import { runOnWorker, signalsFrom } from "./signals.ts";

const badInput = 2;
const words = process.argv.slice(2);

if (parentPort) {
  process.exit(await runCommandLine(words, signalsFrom(workerData, parentPort)));
} else if (words[0] === "open") {
  await open(words.slice(1)).catch((error: Error) => {
    console.error(`nimlab: ${error.message}`);
    process.exit(badInput);
  });
} else {
  process.exitCode = await runOnWorker(new URL(import.meta.url), words);
}
