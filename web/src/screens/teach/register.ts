import "./presenter/presenter.css";
import { registerOffer } from "../../links/offers.ts";
import { type KeyBinding, registerKey } from "../../registry/keys.ts";
import { registerGameUse, registerMenuEntry, registerScreen, registerSlot } from "../../registry/registry.ts";
import { chrome } from "../../state/store.ts";
import { deckOffers } from "./decks/deck-offers.ts";
import { DeckEnd, SlideAnswer, SlideBanner } from "./decks/SlideBanner.tsx";
import { addPosition, showing, turnSlide } from "./decks/slides.ts";
import { leaveKeysToSlides } from "./embed.ts";
import { teachingUses } from "./game-uses.ts";
import { HandedSheet } from "./homework/HandedSheet.tsx";
import { sheetOffers } from "./homework/handout.ts";
import { PuzzleBanner } from "./homework/PuzzleBanner.tsx";
import { puzzleOffer } from "./homework/puzzle.ts";
import {
  clickBack,
  clickOn,
  leaveFullScreenWithPresenter,
  startPresenting,
  stopPresenting,
} from "./presenter/clicker.ts";
import { PresenterCorner, showLargeCode } from "./presenter/PresenterCorner.tsx";
import { TeachScreen } from "./TeachScreen.tsx";

registerScreen({
  id: "teach",
  title: "Teach",
  icon: "deck",
  order: 20,
  View: TeachScreen,
});
registerScreen({
  id: "sheet",
  title: "Exercises",
  icon: "print",
  order: 21,
  View: HandedSheet,
  unlisted: true,
});
registerSlot("banner", SlideBanner);
registerSlot("answer", SlideAnswer);
registerSlot("overlay", DeckEnd);
registerSlot("banner", PuzzleBanner);
registerSlot("side", PresenterCorner, 100);
for (const offer of [...deckOffers, ...sheetOffers, puzzleOffer]) registerOffer(offer);
registerMenuEntry({ group: "teach", label: "Add this position to a deck", icon: "deck", run: addPosition });
registerMenuEntry({ group: "teach", label: "Present", icon: "present", run: startPresenting });
teachingUses.forEach(registerGameUse);
leaveKeysToSlides();
leaveFullScreenWithPresenter();

const presenting = () => chrome.value === "presenter";
const inDeck = () => showing.value !== null;
const clicking = { when: () => presenting() || inDeck(), priority: 2 };

const keys: Omit<KeyBinding, "group">[] = [
  { keys: ["PageDown"], label: "On: reveal, explain, next slide", run: clickOn, ...clicking },
  { keys: ["PageUp"], label: "Back", run: clickBack, ...clicking },
  { keys: ["]"], label: "Next slide", when: inDeck, run: () => turnSlide(1) },
  { keys: ["["], label: "Previous slide", when: inDeck, run: () => turnSlide(-1) },
  {
    keys: ["p"],
    label: "Present",
    when: () => chrome.value === "full",
    notForStudents: true,
    run: startPresenting,
  },
  {
    keys: ["Escape", "p"],
    label: "Stop presenting",
    when: presenting,
    notForStudents: true,
    run: stopPresenting,
  },
  { keys: ["q"], label: "QR code of this position", run: showLargeCode },
  {
    keys: ["a"],
    label: "Add this position to a deck",
    when: () => chrome.value !== "embed",
    notForStudents: true,
    run: addPosition,
  },
];
for (const binding of keys) registerKey({ ...binding, group: "Teaching", screens: ["play", "simulator"] });
