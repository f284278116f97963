import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

/** Starts `nimlab open`, gives the link that it prints, and stops it when the test ends. */
export async function served(context, [program, ...words]: string[], options = {}): Promise<URL> {
  // A group of its own, so that the server ends with an npx that started it.
  const server = spawn(program, words, { stdio: ["ignore", "pipe", "inherit"], detached: true, ...options });
  context.after(() => server.exitCode === null && process.kill(-Number(server.pid)));
  for await (const line of createInterface(server.stdout)) return new URL(line);
  throw new Error("nimlab open printed no link");
}
