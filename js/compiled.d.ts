// Products of the WebAssembly build, supplied by scripts/dist.ts.
declare module "compiled:engine" {
  const create: import("./emscripten.ts").Factory<import("./emscripten.ts").Engine>;
  export default create;
}

declare module "compiled:engine-binary" {
  const gzippedBase64: string;
  export default gzippedBase64;
}

declare module "compiled:cli" {
  const create: import("./emscripten.ts").Factory<import("./command-line.ts").Program>;
  export default create;
}
