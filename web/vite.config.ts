import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { notices } from "../scripts/notices.ts";
import { contentSecurityPolicy } from "./plugins/content-security-policy.ts";
import { inlineSolver } from "./plugins/inline-solver.ts";
import { markOwnElements } from "./plugins/mark-own-elements.ts";

const wasmFolder = process.env.NIMLAB_WASM_DIR ?? fileURLToPath(new URL("../build/wasm", import.meta.url));

export default defineConfig({
  plugins: [
    inlineSolver(wasmFolder),
    markOwnElements(),
    viteSingleFile(),
    notices(wasmFolder),
    contentSecurityPolicy(),
  ],
  worker: { plugins: () => [inlineSolver(wasmFolder)] },
  build: { outDir: "../dist", emptyOutDir: false, modulePreload: false, reportCompressedSize: false },
});
