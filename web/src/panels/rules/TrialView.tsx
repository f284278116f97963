// What a rule gives: the verdict on its start, the moves from there, and a table of values.
import { MarkChip } from "../../boards/MarkChip.tsx";
import { markOf, nimberText, resultWords } from "../../boards/marks.ts";
import { Glossed } from "../../help/Glossed.tsx";
import type { Trial, Valued } from "../../solver/protocol.ts";
import { Reveal } from "../../state/reveal.ts";
import { reveal } from "../../state/store.ts";
import { shortened } from "../../ui/words.ts";

function Value({ of, trial }: { of: Valued; trial: Trial }) {
  const { nimber, outcome, winner } = of;
  if (trial.rules) {
    const { kind, badge } = markOf(of, trial.mover);
    return <strong class={kind === "loss" ? "value is-p" : "value"}>{badge || "?"}</strong>;
  }
  const word = outcome === "unknown" ? "?" : outcome === "draw" ? "=" : "N";
  return <strong class={winner === 2 ? "value is-p" : "value"}>{nimber ?? word}</strong>;
}

function Values({ trial }: { trial: Trial }) {
  const { states, side } = trial;
  if (!side) {
    return (
      <ul class="state-values" data-long={states.some(({ text }) => text.length > 12)}>
        {states.map((state) => (
          <li key={state.text}>
            <span class="hint">{shortened(state.text, 64)}</span>
            <Value of={state} trial={trial} />
          </li>
        ))}
      </ul>
    );
  }
  const numbers = [...Array(side).keys()];
  return (
    <table class="pair-values">
      <tbody>
        <tr>
          <td />
          {numbers.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
        {numbers.map((row) => (
          <tr key={row}>
            <th scope="row">{row}</th>
            {states.slice(row * side, (row + 1) * side).map((state) => (
              <td key={state.text} title={state.text}>
                <Value of={state} trial={trial} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** `lead` says how the trial differs from the game on the board, whose verdict may then be another. */
export function TrialView({ trial, lead }: { trial: Trial; lead?: string }) {
  const { verdict, reason, options, allOptions, rules, mover } = trial;
  if (reveal.value < Reveal.moves) {
    return (
      <>
        <p class="hint">The answers are hidden, so these are only the moves from the start.</p>
        <ul class="trial-options">
          {options.map(({ text }, index) => (
            <li key={index}>{shortened(text, 60)}</li>
          ))}
        </ul>
      </>
    );
  }
  return (
    <>
      <p id="rule-verdict">
        {lead && `${lead}: `}
        <strong>{reason ? "Unknown" : resultWords(verdict)}</strong>
        {reason
          ? `: ${reason}.`
          : verdict.nimber && <span class="hint"> · nimber {nimberText(verdict.nimber)}</span>}
      </p>
      {rules && (
        <p class="hint">
          <Glossed text={rules} />
        </p>
      )}
      <div class="trial-parts">
        <section aria-label="Moves from the start">
          <h3 class="eyebrow">{allOptions ? "Moves from the start" : "The first moves from the start"}</h3>
          {options.length === 0 && <p class="hint">There are none, so the game is over at once.</p>}
          <ul class="trial-options">
            {options.map((option, index) => (
              <li key={index}>
                <span>{shortened(option.text, 60)}</span>
                {option.nimber && <span class="hint">{nimberText(option.nimber)}</span>}
                <MarkChip mark={markOf(option, mover)} />
                <span class="visually-hidden">{resultWords(option)}</span>
              </li>
            ))}
          </ul>
        </section>
        <section aria-label="Values">
          <h3 class="eyebrow">Values</h3>
          <Values trial={trial} />
          <p class="hint">
            <Glossed
              text={
                rules
                  ? `The result from each state, if Player ${mover} starts there.`
                  : "Each state's nimber in normal play. At 0 the player to move loses, and = is a draw."
              }
            />
          </p>
        </section>
      </div>
    </>
  );
}
