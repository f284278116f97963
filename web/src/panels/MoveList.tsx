import { useState } from "preact/hooks";
import { shown } from "../answers/analysis.ts";
import { computerToMove } from "../answers/move-loop.ts";
import { boardMoves, unplacedMoves } from "../boards/board-moves.ts";
import { MarkChip } from "../boards/MarkChip.tsx";
import { markOf, nimberText } from "../boards/marks.ts";
import type { Description } from "../solver/protocol.ts";
import { play } from "../state/changes.ts";
import { tellRefusal } from "../state/notices.ts";
import { chrome, note } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";
import { Entry } from "../ui/Entry.tsx";
import { useKeptFocus } from "../ui/use-kept-focus.ts";

const kindOrder = ["win", "open", "unknown", "loss"];

function point(move: string | null) {
  note({ pointedMove: move });
}

function TypedMove({ example }: { example: string }) {
  async function enter(fields: FormData, form: HTMLFormElement) {
    const refusal = await play(String(fields.get("move")));
    if (refusal) tellRefusal(refusal);
    else form.reset();
  }
  return (
    <Entry class="typed-move" action="Play" disabled={computerToMove.value} onEnter={enter}>
      <input
        name="move"
        class="notation"
        aria-label="Any other move"
        placeholder={`Any other, such as ${example}`}
        autocomplete="off"
      />
    </Entry>
  );
}

export function MoveList({ description }: { description: Description }) {
  const [expandedFor, expand] = useState<Description>();
  const focus = useKeptFocus<HTMLUListElement>();
  if (description.over) return null;
  const mover = description.upcoming[0] ?? 1;
  const moves = boardMoves(description, shown.value.moves)
    .map(({ move, words, verdict }) => ({
      move,
      words,
      nimber: verdict?.nimber,
      mark: markOf(verdict, mover),
    }))
    .sort(
      (a, b) =>
        kindOrder.indexOf(a.mark.kind) - kindOrder.indexOf(b.mark.kind) ||
        (b.mark.worth ?? 0) - (a.mark.worth ?? 0),
    );
  const wins = moves.filter(({ mark }) => mark.kind === "win").length;
  const isSettled =
    description.allMoves && moves.every(({ mark }) => mark.kind === "win" || mark.kind === "loss");
  const count = description.allMoves ? String(moves.length) : `over ${description.moves.length}`;
  const firstShown = chrome.value === "presenter" ? 2 : 6;
  const listed =
    expandedFor === description || moves.length <= firstShown + 2 ? moves : moves.slice(0, firstShown);
  const longest = Math.max(
    ...listed.map(({ words, nimber }) => words.length + (nimber ? nimber.length + 1 : 0)),
  );

  return (
    <section
      class={`card stack moves-card ${unplacedMoves(description).length > 0 ? "has-unplaced" : ""}`}
      aria-labelledby="moves-title"
    >
      <div class="card-title">
        <h2 id="moves-title" class="eyebrow">
          Moves for Player {mover}
        </h2>
        <span class="hint">
          {isSettled ? `${wins || "none"} of ${count} ${wins > 1 ? "win" : "wins"}` : count}
        </span>
      </div>
      <ul id="moves" class="move-list" style={{ "--text": `${longest * 0.5}rem` }} {...focus}>
        {listed.map(({ move, words, nimber, mark }) => (
          <li key={move}>
            <button
              type="button"
              class={mark.kind}
              data-move={move}
              style={{ "--mark": mark.colour }}
              title={
                [mark.words, nimber && `it leaves nimber ${nimber}`].filter(Boolean).join(": ") || undefined
              }
              aria-disabled={computerToMove.value}
              onClick={({ detail }) => {
                point(null);
                if (!computerToMove.value && detail < 2) play(move, description).then(tellRefusal);
              }}
              onPointerEnter={(event) => event.pointerType !== "touch" && point(move)}
              onPointerLeave={() => point(null)}
              onFocus={() => point(move)}
              onBlur={() => point(null)}
            >
              <span class="move-words">{words}</span>
              {nimber && <span class="move-nimber">{nimberText(nimber)}</span>}
              {mark.words && <MarkChip mark={mark} />}
              {mark.words && <span class="visually-hidden">{mark.words}</span>}
            </button>
          </li>
        ))}
      </ul>
      {listed.length < moves.length && (
        <Button kind="quiet" icon="down" onClick={() => expand(description)}>
          {moves.length - listed.length} more
        </Button>
      )}
      {!description.allMoves && <TypedMove example={description.moves[0]?.move ?? ""} />}
    </section>
  );
}
