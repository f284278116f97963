// Made at build time by plugins/inline-solver.ts.
declare module "virtual:solver-wasm" {
  const gzippedBase64: string;
  export default gzippedBase64;
}

declare module "virtual:solver-glue" {
  export interface Lab {
    call(name: string, json: string): string;
  }
  export default function instantiate(options: {
    locateFile(name: string): string;
    instantiateWasm(imports: WebAssembly.Imports, ready: (instance: WebAssembly.Instance) => void): object;
  }): Promise<{ Lab: new () => Lab }>;
}
