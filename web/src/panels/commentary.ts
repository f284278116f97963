// Tells screen readers of each move and verdict.
import { computed, effect } from "@preact/signals";
import { description } from "../state/changes.ts";
import { announce } from "../state/notices.ts";
import { passingPart, showsGame } from "../state/store.ts";
import { spoken } from "../ui/words.ts";
import { headlineOf } from "./headline.ts";

const announcement = passingPart("announcement");

/** As text, so that it is not said again as each move's value comes in. */
const commentary = computed(() => {
  const described = description.value;
  if (!described || !showsGame.value) return "";
  const { played, movers, upcoming, over } = described;
  const { text, winner } = headlineOf(described);
  const last = played.at(-1);
  const sentences = [
    last && `Player ${movers.at(-1)}: ${spoken(last)}.`,
    !over && `Player ${upcoming[0]} to move.`,
    winner && (over || winner === "unknown" ? `${text}.` : `With best play: ${text}.`),
  ];
  return sentences.filter(Boolean).join(" ");
});

export function startCommentary(): void {
  effect(() => {
    if (!description.value || !commentary.value) return;
    const before = announcement.peek();
    const isSpokenOver = () => announcement.peek() !== before && announcement.peek() !== "";
    // The verdict usually follows the move within moments, and they are best heard together. What the user has
    // asked to hear in that time goes first.
    const timer = setTimeout(() => isSpokenOver() || announce(commentary.peek()), 150);
    return () => clearTimeout(timer);
  });
}
