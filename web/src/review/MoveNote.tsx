import { markOf } from "../boards/marks.ts";
import { MarkChip } from "../play/MarkChip.tsx";
import { screenId } from "../store/view.ts";
import { effectNames } from "./Change.tsx";
import { changesResult, judgementOf } from "./judgements.ts";

/** In the strip of moves: whether a move changed the result and, in the simulator, who wins after it. */
export function MoveNote({ history }: { history: string[] }) {
  const judgement = judgementOf(history);
  if (!judgement) return null;
  const changed = changesResult(judgement);
  const mark = markOf(judgement.after, judgement.mover);
  if (!mark.words || (!changed && screenId.value !== "simulator")) return null;
  return (
    <span class="move-note" data-effect={judgement.effect}>
      {changed && <b aria-hidden="true">{judgement.effect === "mistake" ? "?" : "⇄"}</b>}
      <MarkChip mark={mark} />
      <span class="visually-hidden">
        {changed && `${effectNames[judgement.effect]}. `}
        {mark.words}
      </span>
    </span>
  );
}
