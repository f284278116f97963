import { Boards } from "../../boards/Boards.tsx";
import { unplacedMoves } from "../../boards/board-moves.ts";
import { MarkChip } from "../../boards/MarkChip.tsx";
import { markOf, nimberText, resultWords } from "../../boards/marks.ts";
import { Glossed } from "../../help/Glossed.tsx";
import { toggleHidden } from "../../panels/VerdictCard.tsx";
import { type Analysis, nothingKnown } from "../../solver/analyse.ts";
import type { Description } from "../../solver/protocol.ts";
import { Reveal } from "../../state/reveal.ts";
import { isPhone, reveal } from "../../state/store.ts";
import { Button } from "../../ui/Button.tsx";
import type { TrialGame } from "./use-trial.ts";

const mostListedMoves = 60;

function verdictWords({ state, solution, failure }: Analysis): string {
  if (solution?.status === "solved") return resultWords(solution);
  if (state === "searching") return "Solving…";
  return `Unknown: ${failure ?? (state === "done" ? solution?.reason : "Play would search for longer")}`;
}

/** For the moves that have no place of their own on the board. */
function OtherMoves({
  description,
  known,
  onMove,
}: {
  description: Description;
  known: Analysis;
  onMove(move: string): void;
}) {
  const { upcoming } = description;
  const unplaced = unplacedMoves(description);
  if (unplaced.length === 0) return null;
  return (
    <ul class="trial-moves" aria-label="Other moves">
      {unplaced.slice(0, mostListedMoves).map(({ move, words }) => (
        <li key={move}>
          <Button once onClick={() => onMove(move)}>
            {words} <MarkChip mark={markOf(known.moves.get(move), upcoming[0] ?? 1)} />
          </Button>
        </li>
      ))}
      {unplaced.length > mostListedMoves && <li class="hint">Play lists the rest.</li>}
    </ul>
  );
}

/** `onBack` leads from a point of the picture back to the text's own start. */
export function Trial({ trial, onBack }: { trial: TrialGame; onBack?(): void }) {
  const { description, refusal, analysis, play, takeBack } = trial;
  if (refusal || !description) {
    return (
      <section class="card trial" aria-label="The game">
        <p class="error-text">{refusal?.reason}</p>
      </section>
    );
  }
  const isHidden = reveal.value < Reveal.moves;
  const known = isHidden ? nothingKnown : analysis;
  const { terms, rules, history, upcoming, over } = description;
  const nimber = known.solution?.nimber;
  return (
    <section class="card trial" aria-label="The game">
      <div class="trial-top">
        <p id="trial-verdict" aria-live="polite">
          <strong
            style={{ color: markOf(known.solution, 1).words ? markOf(known.solution, 1).colour : undefined }}
          >
            {isHidden ? "Who wins?" : verdictWords(analysis)}
          </strong>
          <span class="hint">
            {over ? "Game over" : `Player ${upcoming[0]} to move`}
            {nimber && ` · nimber ${nimberText(nimber)}`}
          </span>
        </p>
        {onBack && <Button icon="restart" label="Back to the start of the text" onClick={onBack} />}
        <Button icon="back" label="Take the move back" disabled={history.length === 0} onClick={takeBack} />
        <Button
          icon={isHidden ? "eye-off" : "eye"}
          label={isHidden ? "Show all answers" : "Hide the answers"}
          onClick={toggleHidden}
        />
      </div>
      <Boards
        key={description.start}
        description={description}
        known={known}
        reveal={reveal.value}
        compact={isPhone.value}
        onMove={play}
      />
      <OtherMoves description={description} known={known} onMove={play} />
      <p class="hint trial-rules">
        <Glossed text={`${[...new Set(terms.map((term) => term.rules))].join(" ")} ${rules.goalWords}`} />
      </p>
    </section>
  );
}
