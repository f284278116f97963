// Made at build time by plugins/inline-solver.ts.
declare module "virtual:solver-wasm" {
  const xzBase64: string;
  export default xzBase64;
}

declare module "virtual:solver-glue" {
  type Engine = import("../../../js/emscripten.ts").Engine;
  const create: import("../../../js/emscripten.ts").Factory<Engine>;
  export default create;
}

declare module "*?raw" {
  const text: string;
  export default text;
}
