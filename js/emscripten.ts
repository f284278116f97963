/** The default export of a script that Emscripten wrote. */
export type Factory<Module> = (settings: {
  locateFile(name: string): string;
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
}) => Promise<Module>;

/** What wasm/bindings.cpp exposes. */
export interface Engine {
  Lab: new () => { call(name: string, request: Uint8Array): string };
}

/** Embind would take a string too, but encodes a long one far more slowly. */
export const encoded = (json: string): Uint8Array => new TextEncoder().encode(json);

/** Starts a fresh instance of a compiled binary, with a memory of its own. */
export function instantiate<Module>(
  create: Factory<Module>,
  binary: WebAssembly.Module,
): Promise<{ module: Module; memory: WebAssembly.Memory }> {
  return new Promise((resolve, reject) => {
    let memory: WebAssembly.Memory;
    create({
      locateFile: (name) => name,
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(binary, imports)
          .then((instance) => {
            // Export names are minified.
            memory = Object.values(instance.exports).find(
              (item) => item instanceof WebAssembly.Memory,
            ) as typeof memory;
            done(instance);
          })
          .catch(reject);
        return {};
      },
    }).then((module) => resolve({ module, memory }), reject);
  });
}
