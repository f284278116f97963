// Runs inside a worker: one instance of the solver, with its own tables.
import instantiate, { type Lab } from "virtual:solver-glue";
import { expose } from "comlink";

let lab: Lab | undefined;

const solver = {
  start(compiled: WebAssembly.Module): Promise<void> {
    return new Promise((resolve, reject) => {
      instantiate({
        locateFile: (name) => name,
        instantiateWasm(imports, ready) {
          WebAssembly.instantiate(compiled, imports).then(ready, reject);
          return {};
        },
      }).then((module) => {
        lab = new module.Lab();
        resolve();
      }, reject);
    });
  },

  call(name: string, request: object): unknown {
    try {
      if (!lab) throw new Error("the solver has not started");
      return JSON.parse(lab.call(name, JSON.stringify(request)));
    } catch (fault) {
      // A WebAssembly.Exception cannot be posted to the page.
      throw new Error(String(fault));
    }
  },
};

export type Solver = typeof solver;
expose(solver);
