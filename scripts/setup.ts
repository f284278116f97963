// npm run setup: all the downloads at once, so that other tasks can then run side by side, or offline.
import { clangTool, setUp } from "./toolchain.ts";

export async function main(): Promise<void> {
  console.log(`Emscripten is in ${await setUp()}`);
  console.log(`clang-tidy is ${await clangTool("clang-tidy")}`);
}
