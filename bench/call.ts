// The WebAssembly twin of call.cpp. Each repeat gets a new instance: its tables are cold, but the engine
// has by then optimised the code, as it has in a page that is in use.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import { type Engine, encoded, type Factory, instantiate } from "../js/emscripten.ts";
import { type Sample, wantsAnother } from "./sample.ts";

const [folder = "", name = ""] = process.argv.slice(2);
const create: Factory<Engine> = (await import(pathToFileURL(resolve(folder, "engine.mjs")).href)).default;
const binary = await WebAssembly.compile(readFileSync(resolve(folder, "engine.wasm")));
const request = await text(process.stdin);

async function sample(): Promise<Sample> {
  const { module, memory } = await instantiate(create, binary);
  const lab = new module.Lab();
  const cpuStart = process.cpuUsage();
  const start = performance.now();
  const reply = lab.call(name, encoded(request));
  const wall = (performance.now() - start) / 1000;
  const { user, system } = process.cpuUsage(cpuStart);
  return { wall, cpu: (user + system) / 1e6, bytes: memory.buffer.byteLength, answer: JSON.parse(reply) };
}

const first = await sample();
const repeats: Sample[] = [];
while (first.answer.status !== "unknown" && wantsAnother(repeats)) repeats.push(await sample());
console.log(JSON.stringify([first, ...repeats]));
