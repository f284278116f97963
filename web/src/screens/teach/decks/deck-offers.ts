// The links to a deck: one for students, and one with the answers.
import { asHandout, type Contents, type Offer, part } from "../../../links/offers.ts";
import { type Deck, titleOf } from "../../../state/deck.ts";
import { openDeckOf, slideOf, type Work } from "../../../state/work.ts";
import { teachTab } from "../slice.ts";

const noSlides = "The deck has no slides yet.";

/** It opens on the Play screen, so it never meets the decks that are stored there, a teacher's own among them. */
function withoutAnswers(deck: Deck, index = 0): Contents | string {
  const slides = deck.slides.map(({ title, position, history, layout, note }) => ({
    title,
    position,
    history,
    layout,
    note,
  }));
  const first = slides[index];
  if (!first) return noSlides;
  const { position, history, layout } = first;
  const more = { deck: { title: deck.title, slides, slide: index } };
  return {
    opens: asHandout,
    parts: part(`the titles, positions and notes of “${titleOf(deck)}”`, { position, history, layout, more }),
  };
}

function withAnswers(deck: Deck, index?: number): Contents | string {
  const name = `all of “${titleOf(deck)}”`;
  if (deck.slides.length === 0) return noSlides;
  const first = index === undefined ? undefined : deck.slides[index];
  if (!first) return { opens: { screen: "teach" }, parts: part(name, { view: { deck } }) };
  const { position, history, layout, reveal } = first;
  const more = { deck: { ...deck, slide: index } };
  return { opens: { reveal }, parts: part(name, { position, history, layout, more }) };
}

/** The students' link comes first, and the teacher's beside it. */
function pair(
  place: Pick<Offer, "screen" | "order"> & { when(work: Work): boolean },
  chosen: (work: Work) => { deck: Deck; index?: number } | null,
): Offer[] {
  const contents = (make: typeof withAnswers) => (work: Work) => {
    const found = chosen(work);
    return found ? make(found.deck, found.index) : noSlides;
  };
  return [
    {
      ...place,
      title: "Deck for students",
      noun: "deck",
      hint: "Students can play each slide, but get no answers and cannot reveal any.",
      contents: contents(withoutAnswers),
    },
    {
      ...place,
      order: place.order + 1,
      when: (work) => place.when(work) && !work.students,
      title: "Deck with answers",
      noun: "deck-with-answers",
      isForTeachers: true,
      contents: contents(withAnswers),
    },
  ];
}

const isAsWritten = (work: Work) => work.showing !== null && slideOf(work)?.position === work.game?.start;
const isEdited = (work: Work) => work.showing !== null && !isAsWritten(work);

export const deckOffers: Offer[] = [
  ...pair({ screen: "teach", order: 0, when: (work) => teachTab.of(work) === "decks" }, (work) => ({
    deck: openDeckOf(work),
  })),
  ...pair({ screen: "play", order: 0, when: isAsWritten }, ({ showing }) => showing),
  // Once a slide's position has been edited, the game on the screen comes first.
  ...pair({ screen: "play", order: 30, when: isEdited }, ({ showing }) => showing),
];
