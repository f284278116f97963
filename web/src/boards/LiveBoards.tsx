import { useState } from "preact/hooks";
import { shown } from "../answers/analysis.ts";
import { prospects } from "../answers/explanation.ts";
import type { Refusal } from "../solver/protocol.ts";
import { arrange, editedTerms, editTerm, play, removeTerm, scene } from "../state/changes.ts";
import { tellRefusal } from "../state/notices.ts";
import { editing, isPhone, openings, pointedMove, reveal } from "../state/store.ts";
import { useKeptFocus } from "../ui/use-kept-focus.ts";
import { Boards } from "./Boards.tsx";
import { useBoardInView } from "./use-board-in-view.ts";

interface LiveProps {
  playable?: boolean;
  editable?: boolean;
  toolsTitle?: string;
}

/** The boards of the game being played. */
export function LiveBoards({ playable = true, editable = true, toolsTitle }: LiveProps) {
  const focus = useKeptFocus<HTMLDivElement>();
  useBoardInView(focus.ref);
  const [, setRefused] = useState<Refusal>();
  function told(refusal: Refusal | null) {
    tellRefusal(refusal);
    // Drawing the tools again takes the refused choice out of its control.
    if (refusal) setRefused(refusal);
    return refusal;
  }
  if (!scene.value) return null;
  const { game, description } = scene.value;
  return (
    <div class="live-boards" {...focus}>
      <Boards
        key={openings.value}
        description={description}
        known={shown.value}
        prospects={prospects.value}
        reveal={reveal.value}
        compact={isPhone.value}
        withRules
        layouts={game.layouts}
        pointed={pointedMove.value ?? undefined}
        editing={editing.value}
        edited={editedTerms(description)}
        toolsTitle={toolsTitle}
        onMove={playable ? (move) => play(move, description).then(tellRefusal) : undefined}
        onEdit={editable ? (term, edit, options) => editTerm(term, edit, options).then(told) : undefined}
        onArrange={(term, layout, merge) => arrange(term, layout, { merge })}
        onRemove={removeTerm}
      />
    </div>
  );
}
