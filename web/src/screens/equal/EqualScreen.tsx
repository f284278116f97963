import type { Comparison, Side } from "../../solver/protocol.ts";
import "./equal.css";
import { useState } from "preact/hooks";
import { Boards } from "../../boards/Boards.tsx";
import { revealMore, toggleHidden } from "../../panels/VerdictCard.tsx";
import type { Refusal } from "../../solver/protocol.ts";
import { ask, search } from "../../solver/solver.ts";
import { useAnswer } from "../../solver/use-answer.ts";
import { Reveal } from "../../state/reveal.ts";
import { dispatch, reveal, sliceView } from "../../state/store.ts";
import { typingIn } from "../../state/undo.ts";
import { Button } from "../../ui/Button.tsx";
import { Conclusion } from "./Conclusion.tsx";
import { compared, gamesTyped, sides, titles } from "./slice.ts";

const patienceSeconds = 30;
const games = sliceView(compared);

function GameCard({ side, refusal }: { side: Side; refusal?: Refusal }) {
  const position = games.value[side];
  const { answer, refusal: unreadable } = useAnswer(position, () => ask("describe", { position }));
  const fault = unreadable ?? refusal;
  return (
    <section class="card stack equal-game" aria-label={`The game ${titles[side]}`}>
      <label>
        <strong>{titles[side]}</strong>
        <input
          class="notation"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={Boolean(fault)}
          aria-describedby={`equal-error-${side}`}
          value={position}
          onInput={({ currentTarget }) =>
            dispatch(gamesTyped({ [side]: currentTarget.value }, typingIn(`equal ${side}`)))
          }
        />
      </label>
      <p id={`equal-error-${side}`} class="error-text" role="alert">
        {unreadable
          ? `Column ${unreadable.column}: ${unreadable.reason}`
          : refusal && `Refused: ${refusal.reason}.`}
      </p>
      <div class="equal-board">{answer && <Boards description={{ ...answer, moves: [] }} withRules />}</div>
      <p class="hint">
        {answer?.terms.length === 1 && answer.terms[0]?.rules} {answer?.rules.goalWords}{" "}
        {answer?.rules.orderWords}
      </p>
    </section>
  );
}

function headline(comparison: Comparison | undefined, isSettled: boolean): string {
  if (reveal.value === Reveal.nothing) return "Are G and G′ equal?";
  if (typeof comparison?.equal !== "boolean") return isSettled ? "Unknown" : "Solving…";
  return comparison.equal ? "G and G′ are equal" : "G and G′ are not equal";
}

export function EqualScreen() {
  const key = JSON.stringify(games.value);
  const [partial, setPartial] = useState<{ key: string; comparison: Comparison }>();
  const { answer, refusal } = useAnswer(key, (signal) =>
    search("equal", games.value, {
      signal,
      patience: patienceSeconds,
      onSlice: (comparison) => setPartial({ key, comparison }),
    }),
  );
  const comparison = answer ?? (partial?.key === key ? partial.comparison : undefined);
  const blamed = (refusal as { game?: Side } | undefined)?.game;
  const isHidden = reveal.value === Reveal.nothing;
  return (
    <div class="equal stack">
      <div class="equal-games" data-undone-by-page>
        {sides.map((side) => (
          <GameCard key={side} side={side} refusal={blamed === side ? refusal : undefined} />
        ))}
      </div>
      <section class="card stack" aria-labelledby="equal-verdict">
        <div class="equal-headline">
          <h2 id="equal-verdict" aria-live="polite">
            {refusal ? "These cannot be compared" : headline(comparison, answer !== undefined)}
          </h2>
          <Button
            icon={isHidden ? "eye-off" : "eye"}
            label={isHidden ? "Show all answers" : "Hide the answers"}
            onClick={toggleHidden}
          />
        </div>
        <p class="hint">
          Two games are equal if G + H and G′ + H have the same winner, whatever the game H. In normal play
          that is so exactly when G + G′ is P. For misère play, write <code>; misere</code> after both: they
          must then have one simplest form.
        </p>
        {refusal && !blamed && <p class="error-text">{refusal.reason}</p>}
        {answer?.equal === null && <p>{answer.reason}</p>}
        {comparison && comparison.equal !== null && <Conclusion comparison={comparison} />}
        {!refusal && reveal.value < Reveal.moves && (
          <div class="row">
            <Button icon="eye" onClick={revealMore}>
              Reveal {["the answer", comparison?.misere ? "the forms" : "the piles", "why"][reveal.value]}
            </Button>
          </div>
        )}
      </section>
    </div>
  );
}
