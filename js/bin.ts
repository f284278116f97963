#!/usr/bin/env node
import { runCommandLine } from "./command-line.ts";
import { open } from "./open.ts";

const badInput = 2;
const words = process.argv.slice(2);

if (words[0] === "open") {
  await open(words.slice(1)).catch((error: Error) => {
    console.error(`nimlab: ${error.message}`);
    process.exit(badInput);
  });
} else {
  process.exitCode = await runCommandLine(words);
}
