import { titleOf } from "../../../state/deck.ts";
import { Reveal } from "../../../state/reveal.ts";
import { chrome, dispatch, reveal, screenId } from "../../../state/store.ts";
import { Button } from "../../../ui/Button.tsx";
import { startPresenting, stopPresenting } from "../presenter/clicker.ts";
import { Prose } from "./Prose.tsx";
import { answerHere, showing, showSlide, slide, turnSlide } from "./slides.ts";

export function SlideAnswer() {
  const answer = answerHere.value;
  if (!answer || reveal.value < Reveal.why) return null;
  return (
    <section class="card slide-answer" aria-label="Answer" aria-live="polite">
      <Prose text={answer} look="answer" />
    </section>
  );
}

export function DeckEnd() {
  if (!showing.value?.hasEnded || screenId.value !== "play") return null;
  const { deck } = showing.value;
  return (
    <section class="deck-end empty-state" aria-label="The end of the deck">
      <p class="eyebrow">The end</p>
      <h2>{titleOf(deck)}</h2>
      <div class="row">
        <Button icon="restart" onClick={() => showSlide(deck, 0)}>
          From the start
        </Button>
        <Button icon="close" onClick={() => showSlide(deck, deck.slides.length - 1).then(stopPresenting)}>
          {chrome.value === "presenter" ? "Stop presenting" : "Back to the last slide"}
        </Button>
      </div>
    </section>
  );
}

export function SlideBanner() {
  if (!showing.value || !slide.value) return null;
  const { deck, index } = showing.value;
  const { title, note } = slide.value;
  const leave = () => dispatch({ type: "deck left" });
  return (
    <section class="card slide-banner" aria-label="Slide">
      <div class="slide-heading">
        <h2>{title || `Slide ${index + 1}`}</h2>
        <Button icon="back" label="Previous slide" disabled={index === 0} onClick={() => turnSlide(-1)} />
        <span class="hint">
          {index + 1} / {deck.slides.length}
        </span>
        <Button
          icon="forward"
          label="Next slide"
          disabled={index + 1 === deck.slides.length}
          onClick={() => turnSlide(1)}
        />
        {chrome.value === "full" && (
          <>
            <Button icon="present" label="Present" onClick={startPresenting} />
            <Button icon="close" label="Leave the deck" onClick={leave} />
          </>
        )}
      </div>
      <div aria-live="polite">
        <Prose text={note} />
      </div>
    </section>
  );
}
