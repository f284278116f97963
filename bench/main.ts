// npm run bench [-- GROUP...] [options]. docs/building.md lists the groups and the options.
import { randomInt } from "node:crypto";
import { cpus, totalmem } from "node:os";
import { parseArgs } from "node:util";
import { buildFolder, compile } from "../scripts/cmake.ts";
import { buildPackage } from "../scripts/dist.ts";
import { chosenParts } from "../scripts/parts.ts";
import { TaskError } from "../scripts/shell.ts";
import { theorems } from "./all-sizes.ts";
import { census } from "./census.ts";
import { cliffs } from "./cliffs.ts";
import type { Build, Rig } from "./measure.ts";
import { igs, mcgs } from "./peers.ts";
import { readers } from "./readers.ts";
import { records, threads } from "./records.ts";
import { duration, figure } from "./report.ts";
import { scale } from "./scale.ts";
import { scripts } from "./scripts.ts";
import { Session } from "./session.ts";
import { choice, sparse } from "./sparse.ts";
import { suite } from "./suite.ts";
import { bandwidth, growth, large } from "./sweep.ts";
import { cram, multipartite, nim, path, rules, structure, thirty, trees } from "./targets.ts";
import { textbook } from "./textbook.ts";
import { misere, quotient } from "./theory.ts";
import { typing } from "./typing.ts";
import { ways } from "./ways.ts";
import { written } from "./written.ts";

const groups = {
  suite,
  thirty,
  rules,
  trees,
  multipartite,
  structure,
  path,
  sparse,
  choice,
  cram,
  records,
  threads,
  nim,
  written,
  scripts,
  ways,
  cliffs,
  typing,
  theorems,
  quotient,
  misere,
  census,
  scale,
  readers,
  growth,
  bandwidth,
  large,
  mcgs,
  igs,
};

const options = {
  only: { type: "string" },
  match: { type: "string", default: "" },
  seed: { type: "string" },
  mcgs: { type: "string" },
  igs: { type: "string" },
  syndt: { type: "string" },
  cpu: { type: "boolean", default: false },
  dev: { type: "boolean", default: false },
  "reuse-baseline": { type: "boolean", default: false },
} as const;

function summarise(session: Session): void {
  console.log(`\nSignature: ${session.signature()}`);
  console.log(`Targets missed: ${session.missed.length}`);
  for (const name of session.missed) console.log(`- ${name}`);
  if (session.wrong.length > 0) throw new TaskError(`WRONG RESULTS\n${session.wrong.join("\n")}`);
}

export async function main(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const absentPeers = (["mcgs", "igs"] as const).filter((peer) => !values[peer]);
  const chosen = chosenParts(groups, positionals, ["large", ...absentPeers]);
  const everyBuild: Record<Build, Build> = { native: "native", wasm: "wasm" };
  const builds = chosenParts(everyBuild, values.only ? [values.only] : []).map(([, build]) => build);
  const seed = Number(values.seed ?? randomInt(1000, 1e6));
  if (!Number.isSafeInteger(seed)) throw new TaskError("--seed takes a whole number.");

  const presets = values.dev ? ({ native: "dev", wasm: "wasm-dev" } as const) : everyBuild;
  const runsAny = (...names: string[]) => chosen.some(([name]) => names.includes(name));
  const commandLine = runsAny("census", "scripts", "cliffs") ? ["nimlab"] : [];
  await compile(presets.native, [
    "bench_textbook",
    "bench_bandwidth",
    "bench_by_hand",
    "bench_scripts",
    "bench_call",
    "bench_states",
    ...commandLine,
  ]);
  if (builds.includes("wasm")) await compile(presets.wasm, ["engine"]);
  if (builds.includes("wasm") && runsAny("cliffs", "typing")) await buildPackage(presets.wasm);

  const folders = { native: buildFolder(presets.native), wasm: buildFolder(presets.wasm) };
  const rig: Rig = { folders, clock: values.cpu ? "cpu" : "wall" };
  const reuse = values["reuse-baseline"];
  const session = new Session({
    rig,
    builds,
    seed,
    textbook: textbook(rig, reuse),
    match: values.match,
    peers: values,
  });
  console.log(
    `\n${cpus()[0]?.model}, ${cpus().length} cores, ${figure(totalmem() / 2 ** 30)} GB; Node ${process.version}.`,
  );
  console.log(
    `Builds in ${builds.map((build) => folders[build]).join(" and ")}; ${rig.clock} time; fresh seed ${seed}.`,
  );
  console.log(`B = ${duration(session.b)}${reuse ? ", possibly from an earlier run" : ""}.`);
  for (const [, group] of chosen) group(session);
  summarise(session);
}
