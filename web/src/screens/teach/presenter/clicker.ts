// One key goes on and one goes back: through the stages of the answer, the steps of why, and the slides.
import { effect } from "@preact/signals";
import { enlarged } from "../../../panels/why/room.ts";
import {
  clickToStep,
  isPreparing,
  previousStep,
  setEnlarged,
  step,
  stepCount,
  stopAfter,
} from "../../../panels/why/stepper.ts";
import { changesMade, description, perform, stepBack } from "../../../state/changes.ts";
import type { Deck } from "../../../state/deck.ts";
import { Reveal } from "../../../state/reveal.ts";
import { chrome, dispatch, forStudents, note, passingPart, reveal, setReveal } from "../../../state/store.ts";
import { answerHere, showing, showSlide, slide, turnSlide } from "../decks/slides.ts";
import { stageAdds } from "./stages.ts";

const clicks = passingPart("clicks");
const computer = passingPart("computer");

async function present(deck?: Deck, index = 0): Promise<void> {
  if (deck) await showSlide(deck, index);
  dispatch({ type: "presenting started" });
  // A browser that refuses full screen still presents in its window.
  document.documentElement.requestFullscreen?.().catch(() => {});
}

export const presentDeck = (deck: Deck) => present(deck);

/** A slide starts afresh, whatever was revealed or played while preparing it. */
export function startPresenting(): Promise<void> {
  const { deck, index } = showing.value ?? {};
  return slide.value?.position === description.value?.start ? present(deck, index) : present();
}

export function stopPresenting(): void {
  dispatch({ type: "presenting stopped" });
}

/** Undo and Back can end a presentation too. */
export function leaveFullScreenWithPresenter(): void {
  effect(() => {
    if (chrome.value !== "presenter" && document.fullscreenElement) document.exitFullscreen();
  });
}

function bestMovePlayed(): Promise<void> {
  note({ computer: "click" });
  return new Promise((resolve) => {
    effect(function () {
      if (computer.value === "click") return;
      this.dispose();
      resolve();
    });
  });
}

/** With no deck, the clicker plays the game out. */
async function leavePosition(): Promise<void> {
  const { deck, index = 0 } = showing.value ?? {};
  if (deck && index + 1 === deck.slides.length) dispatch({ type: "deck ended", isClick: true });
  else if (deck) await turnSlide(1, { isClick: true });
  else if (description.value?.over === false) await bestMovePlayed();
}

async function goOn(): Promise<void> {
  const explains = showing.value ? slide.value?.why !== "none" : description.value?.history.length === 0;
  if (showing.value?.hasEnded) return;
  if (forStudents.value) return leavePosition();
  if (reveal.value < Reveal.why) {
    let stage = reveal.value + 1;
    while (stage < Reveal.why && !stageAdds(stage)) stage += 1;
    // A presenter's screen has no card for why, so without a written answer that stage is the explanation itself.
    const isSeen = stage < Reveal.why || answerHere.value || chrome.value !== "presenter";
    if (isSeen) return dispatch({ type: "revealed", stage, isClick: true });
    return explains ? clickToStep(0) : leavePosition();
  }
  if (enlarged.value && stepCount.value > 0) {
    const stop = stopAfter(step.value);
    return stop === undefined ? leavePosition() : clickToStep(stop);
  }
  if (!explains || (stepCount.value === 0 && !isPreparing.value)) return leavePosition();
  clickToStep(0);
}

/** For where no click is left to take back, as after a reload. */
async function goBack(): Promise<void> {
  if (enlarged.value) setEnlarged(previousStep());
  else if ((description.value?.history.length ?? 0) > (slide.value?.history.length ?? 0)) await stepBack();
  else if (reveal.value > (slide.value?.reveal ?? Reveal.nothing)) setReveal(reveal.value - 1);
  else await turnSlide(-1);
}

let lastPress: Promise<unknown> = Promise.resolve();

/** A press waits for the one before it, and for any other change, however fast they come. */
function inTurn(press: () => Promise<unknown>): () => void {
  return () => {
    lastPress = lastPress.then(changesMade).then(press).catch(reportError);
  };
}

export const clickOn = inTurn(goOn);

export const clickBack = inTurn(() => {
  const click = clicks.value.at(-1);
  return click ? perform({ type: "clicked back", click }) : goBack();
});
