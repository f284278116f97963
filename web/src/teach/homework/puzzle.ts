// A puzzle is a position with the answers hidden, in which the student plays whoever is to move.
import { computed, signal } from "@preact/signals";
import { currentState, type PageState } from "../../links/state.ts";
import type { Description } from "../../solver/protocol.ts";
import { description } from "../../store/game.ts";
import { Reveal } from "../../store/view.ts";

const set = signal<{ start: string; player: number } | null>(null);

/** Editing the position, or opening another, ends the puzzle. */
export const puzzle = computed(() => (set.value?.start === description.value?.start ? set.value : null));

export const puzzleState = {
  save: () => (puzzle.value ? { player: puzzle.value.player } : undefined),
  load(saved: unknown): void {
    const { player } = Object(saved);
    set.value =
      Number.isInteger(player) && description.value ? { start: description.value.start, player } : null;
  },
};

export function puzzleFrom({ position, upcoming, rules }: Description): PageState {
  const [player = 1] = upcoming;
  const seats = Array.from({ length: rules.players }, (_, seat) =>
    seat + 1 === player ? "human" : "perfect",
  );
  return {
    position,
    layout: currentState().layout,
    seats,
    reveal: Reveal.nothing,
    more: { puzzle: { player } },
  };
}
