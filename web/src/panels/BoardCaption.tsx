import { shown } from "../answers/analysis.ts";
import { prospects } from "../answers/explanation.ts";
import { unplacedMoves } from "../boards/board-moves.ts";
import { MarkChip } from "../boards/MarkChip.tsx";
import { type Mark, markOf } from "../boards/marks.ts";
import { editHintOf } from "../boards/views.tsx";
import { Glossed } from "../help/Glossed.tsx";
import type { Description } from "../solver/protocol.ts";
import { editing } from "../state/store.ts";

const longestLegend = 4;
const prospectWords = { win: "won", loss: "lost", draw: "drawn" };

function legendOf(mover: number): Mark[] {
  const marks = [...shown.value.moves.values()].map((verdict) => markOf(verdict, mover));
  const decided = marks.filter(({ kind }) => kind === "win" || kind === "loss");
  const distinct = [...new Map(decided.map((mark) => [mark.words, mark])).values()];
  return distinct.length > longestLegend ? [] : distinct.sort((a, b) => a.words.localeCompare(b.words));
}

export function Legend({ description }: { description: Description }) {
  const mover = description.upcoming[0] ?? 1;
  const legend = legendOf(mover);
  const showsChances = [...shown.value.moves.values()].some(
    ({ chances, winner }) => chances && winner === null,
  );
  const unplaced = unplacedMoves(description).length;
  const labels = Object.entries(prospectWords).filter(([name]) =>
    prospects.value?.some((prospect) => prospect === name),
  );
  return (
    <p class="legend">
      {labels.length > 0 && <span>Vertices, for the mover:</span>}
      {labels.map(([name, words]) => (
        <span key={name}>
          <span class={`prospect-chip prospect-${name}`} /> {words}
        </span>
      ))}
      {legend.length > 0 && <span>If played:</span>}
      {legend.map((mark) => (
        <span key={mark.words}>
          <MarkChip mark={mark} /> {mark.words}
        </span>
      ))}
      {showsChances && <span>% is Player {mover}'s chance to win.</span>}
      {unplaced > 0 && (
        <span>{unplaced < description.moves.length ? "Some" : "The"} moves are only in the list.</span>
      )}
    </p>
  );
}

export const moveWordsOf = ({ terms }: Description) =>
  terms.length > 1 ? "On each turn, pick one of the games and move there." : terms[0]?.rules;

/** The move, how to win and the order of play; and how to edit the board, or what its marks mean. */
export function BoardCaption({ description }: { description: Description }) {
  const { terms, rules } = description;
  const [hint] = editing.value ? terms.flatMap((term) => editHintOf(term) ?? []) : [];
  return (
    <div class="board-caption">
      <p id="rules">
        <span>
          <Glossed text={`${moveWordsOf(description)} ${rules.goalWords} ${rules.orderWords}`} />
        </span>
      </p>
      {hint ? <p class="edit-hint hint">{hint}</p> : <Legend description={description} />}
    </div>
  );
}
