import { shown } from "../store/analysis.ts";
import { arrange, edit, editTerm, openings, play, scene } from "../store/game.ts";
import { editing, pointedMove, reveal } from "../store/view.ts";
import { tellRefusal } from "../ui/notices.tsx";
import { Boards } from "./Boards.tsx";

function removeTerm(term: number) {
  return edit(({ terms, layouts }) => ({
    terms: terms.toSpliced(term, 1),
    layouts: layouts.toSpliced(term, 1),
  }));
}

/** The boards of the store's game. */
export function LiveBoards({ playable = true, editable = true }: { playable?: boolean; editable?: boolean }) {
  if (!scene.value) return null;
  const { game, description } = scene.value;
  return (
    <Boards
      key={openings.value}
      description={description}
      known={shown.value}
      reveal={reveal.value}
      layouts={game.layouts}
      pointed={pointedMove.value ?? undefined}
      editing={editing.value}
      onMove={playable ? (move) => play(move, description).then(tellRefusal) : undefined}
      onEdit={editable ? (term, text, options) => editTerm(term, text, options).then(tellRefusal) : undefined}
      onArrange={(term, layout, merge) => arrange(term, layout, { merge })}
      onRemove={removeTerm}
    />
  );
}
