// Showing a deck's slides on the Play screen, and making slides from it.
import { computed } from "@preact/signals";
import { account } from "../../../panels/why/stepper.ts";
import { change, description } from "../../../state/changes.ts";
import { type Deck, emptyDeck, mostSlides, type Slide, titleOf } from "../../../state/deck.ts";
import { freshGame, isSameLine } from "../../../state/game.ts";
import { tellRefusal, toast } from "../../../state/notices.ts";
import { Reveal } from "../../../state/reveal.ts";
import { work, workPart } from "../../../state/store.ts";
import { latestDeck, openDeckOf, slideOf } from "../../../state/work.ts";
import { openKey, ownDecks, writeDeck } from "./library.ts";

export const showing = workPart("showing");
export const slide = computed(() => slideOf(work.value));
/** It is about the slide's own position, not about what play or editing has made of it. */
export const answerHere = computed(() => {
  const { answer = "", position = "", history = [] } = slide.value ?? {};
  return isSameLine(description.value, { start: position, history }) ? answer : "";
});

/** The slide is chosen in its turn, so that each of two quick presses turns one. */
async function showChosen(
  choose: () => { deck: Deck; index: number } | null,
  isClick = false,
): Promise<void> {
  let chosen = { deck: emptyDeck, index: 0 };
  const refusal = await change(
    () => {
      chosen = choose() ?? chosen;
      const next = chosen.deck.slides[chosen.index];
      return next && { ...freshGame(next.position), history: next.history, layouts: next.layout };
    },
    (game) => ({ type: "slide shown", game, ...chosen, isClick }),
  );
  tellRefusal(refusal && { reason: `Slide ${chosen.index + 1}: ${refusal.reason}` });
}

export const showSlide = (deck: Deck, index: number) => showChosen(() => ({ deck, index }));

export const turnSlide = (by: 1 | -1, { isClick = false } = {}) =>
  showChosen(() => showing.value && { deck: showing.value.deck, index: showing.value.index + by }, isClick);

/** `to` is the key of one of the user's own decks, or a deck to copy. */
export function addPositionTo(to: string | Deck): void {
  const { game, why, decks, screen } = work.value;
  if (!game) return;
  const deck = openDeckOf({ decks, chosenDeck: to });
  if (deck.slides.length >= mostSlides) {
    tellRefusal({ reason: `A deck may have at most ${mostSlides} slides.` });
    return;
  }
  const added: Slide = {
    title: "",
    position: game.start,
    history: game.history,
    reveal: Reveal.nothing,
    why: why.enlarged ? (account.value?.id ?? "") : "",
    layout: game.layouts,
    note: "",
    answer: "",
  };
  writeDeck(
    { ...deck, slides: [...deck.slides, added] },
    typeof to === "string" ? to : undefined,
    undefined,
    deck,
  );
  const toEditor = { label: "Edit the deck", action: { type: "screen chosen", screen: "teach" } } as const;
  toast(`Added to “${titleOf(deck)}” as slide ${deck.slides.length + 1}.`, {
    button: screen === "teach" ? undefined : toEditor,
  });
}

/** To the open deck if it is the user's own, and else to their latest. */
export function addPosition(): void {
  addPositionTo(openKey.value ?? latestDeck(ownDecks.value));
}
