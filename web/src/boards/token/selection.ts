import { signal } from "@preact/signals";

/** The vertex selected for editing, which the tools under its board act on. */
export const selection = signal<{ term: number; name: string } | null>(null);
