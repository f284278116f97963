// Runs inside a worker: one instance of the solver, with its own tables.
import create from "virtual:solver-glue";
import { expose } from "comlink";
import { type Engine, encoded, instantiate } from "../../../js/emscripten.ts";

let lab: InstanceType<Engine["Lab"]> | undefined;

const solver = {
  async start(compiled: WebAssembly.Module): Promise<void> {
    const { module } = await instantiate(create, compiled);
    lab = new module.Lab();
  },

  call(name: string, request: object): unknown {
    try {
      if (!lab) throw new Error("the solver has not started");
      return JSON.parse(lab.call(name, encoded(JSON.stringify(request))));
    } catch (fault) {
      // A WebAssembly.Exception cannot be posted to the page.
      throw new Error(String(fault));
    }
  },
};

export type Solver = typeof solver;
expose(solver);
