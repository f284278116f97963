import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { registerSlot } from "./registry.ts";

/** Returns the function that opens it. */
export function registerDialog(View: ComponentType<{ onClose(): void }>): () => void {
  const isOpen = signal(false);
  const setOpen = (value: boolean) => () => {
    isOpen.value = value;
  };
  registerSlot("overlay", () => (isOpen.value ? <View onClose={setOpen(false)} /> : null));
  return setOpen(true);
}
