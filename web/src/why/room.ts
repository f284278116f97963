// How much room an explanation has.
import { computed, signal } from "@preact/signals";

/** Whether the explanation takes the place of the board. */
export const enlarged = signal(false);

const portrait = matchMedia("(orientation: portrait)");
const isPortrait = signal(portrait.matches);
portrait.addEventListener("change", ({ matches }) => {
  isPortrait.value = matches;
});

/** Whether a figure's room is taller than it is wide. */
export const isUpright = computed(() => enlarged.value && isPortrait.value);
