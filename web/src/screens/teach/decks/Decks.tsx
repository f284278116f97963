import { useLayoutEffect, useRef } from "preact/hooks";
import { share } from "../../../links/share.ts";
import { ask } from "../../../solver/solver.ts";
import { useAnswer } from "../../../solver/use-answer.ts";
import { description } from "../../../state/changes.ts";
import { type Deck, titleOf } from "../../../state/deck.ts";
import { dispatch, unsavedDecks } from "../../../state/store.ts";
import { typingIn } from "../../../state/undo.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { Picture } from "../Picture.tsx";
import { presentDeck } from "../presenter/clicker.ts";
import { saveDeckFile } from "./deck-files.ts";
import { chooseDeck, editDeck, isFiled, openDeck, openKey, tellRemoved, writeDeck } from "./library.ts";
import { Shelf } from "./Shelf.tsx";
import { SlideEditor } from "./SlideEditor.tsx";
import { addPositionTo } from "./slides.ts";

function SavingNote({ deck }: { deck: Deck }) {
  const key = openKey.value;
  if (key && unsavedDecks.value.includes(key)) {
    return (
      <p class="notice" role="alert">
        <Icon name="warning" />
        This browser will not store the deck. It stays in this tab; to keep it, save it as a file or a link.
      </p>
    );
  }
  const kept = isFiled(deck)
    ? "Kept in this browser as you go, and saved in a file as it is now."
    : "Kept in this browser as you go. A browser may erase that, Safari after a week unused, so save it as a file too.";
  return <p class="hint">{key ? kept : "Not one of your decks. Editing it makes a copy of your own."}</p>;
}

function AddSlide({ isFirst }: { isFirst: boolean }) {
  return (
    <div class="add-slide stack">
      {isFirst && (
        <p>
          A deck is a list of positions to teach from. To make your own, set one up under Play, and press{" "}
          <kbd>A</kbd> or add it here.
        </p>
      )}
      <Button once icon="plus" onClick={() => addPositionTo(openKey.value ?? openDeck.value)}>
        Add this position
      </Button>
      <code class="hint">{description.value?.position.slice(0, 120)}</code>
    </div>
  );
}

/** In place of an open deck, until there is one. */
function Samples({ samples }: { samples: Deck[] }) {
  return (
    <section class="stack" aria-labelledby="samples-title">
      <h2 id="samples-title">Present a deck that is ready, or make your own</h2>
      <ul class="samples">
        {samples.map((deck) => (
          <li key={deck.title} class="card stack">
            <Picture position={deck.slides[1]?.position ?? ""} />
            <h3>{deck.title}</h3>
            <div class="row">
              <Button
                once
                kind="primary"
                icon="present"
                aria-label={`Present ${deck.title}`}
                onClick={() => presentDeck(deck)}
              >
                Present
              </Button>
              <Button once aria-label={`Slides of ${deck.title}`} onClick={() => chooseDeck(deck)}>
                Slides
              </Button>
            </div>
          </li>
        ))}
      </ul>
      <AddSlide isFirst />
    </section>
  );
}

function DeckEditor({ deck }: { deck: Deck }) {
  const key = openKey.value;
  const heading = useRef<HTMLInputElement>(null);
  // The list that a deck is chosen from may be far from its top. But typing in a ready deck opens a copy, in place.
  useLayoutEffect(() => {
    if (!heading.current?.parentElement?.contains(document.activeElement))
      heading.current?.scrollIntoView({ block: "nearest" });
  }, [key ?? deck.title]);
  function remove(own: string) {
    dispatch({ type: "deck deleted", key: own });
    tellRemoved(`“${titleOf(deck)}” was deleted.`);
  }
  return (
    <section class="stack" aria-label="The open deck" data-undone-by-page>
      <input
        ref={heading}
        class="deck-title"
        aria-label="Title of the deck"
        placeholder="Untitled deck"
        value={deck.title}
        onInput={({ currentTarget }) => editDeck(() => ({ title: currentTarget.value }), typingIn("title"))}
      />
      <div class="row">
        {deck.slides.length > 0 && (
          <>
            <Button kind="primary" icon="present" onClick={() => presentDeck(deck)}>
              Present
            </Button>
            <Button icon="link" onClick={share}>
              Link
            </Button>
            <Button icon="download" onClick={() => saveDeckFile(deck)}>
              Save as a file
            </Button>
          </>
        )}
        {key ? (
          <Button once class="delete-deck" icon="trash" label="Delete the deck" onClick={() => remove(key)} />
        ) : (
          <Button once icon="copy" onClick={() => writeDeck(deck)}>
            Keep a copy
          </Button>
        )}
      </div>
      <SavingNote deck={deck} />
      <ol class="slides stack">
        {deck.slides.map((slide, index) => (
          <SlideEditor key={index} slide={slide} index={index} />
        ))}
      </ol>
      <AddSlide isFirst={deck.slides.length === 0} />
    </section>
  );
}

export function Decks() {
  const samples = useAnswer("samples", () => ask("sample-decks", {})).answer?.decks ?? [];
  const deck = openDeck.value;
  return (
    <div class="decks">
      <Shelf samples={samples} />
      {openKey.value || deck.slides.length > 0 ? <DeckEditor deck={deck} /> : <Samples samples={samples} />}
    </div>
  );
}
