// One instance of the solver, with its own tables.
import create from "virtual:solver-glue";
import { type Engine, encoded, instantiate } from "../../../js/emscripten.ts";

export class Instance {
  private lab?: InstanceType<Engine["Lab"]>;

  async start(compiled: WebAssembly.Module): Promise<void> {
    const { module } = await instantiate(create, compiled);
    this.lab = new module.Lab();
  }

  call(name: string, request: object): unknown {
    try {
      if (!this.lab) throw new Error("the solver has not started");
      return JSON.parse(this.lab.call(name, encoded(JSON.stringify(request))));
    } catch (fault) {
      // A WebAssembly.Exception cannot be posted to the page.
      throw new Error(String(fault));
    }
  }
}
