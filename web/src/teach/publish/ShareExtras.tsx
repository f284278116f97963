// Two more things to take from the Share dialog: a puzzle link, and a frame for slides.
import { useState } from "preact/hooks";
import { markOf } from "../../boards/marks.ts";
import { linkTo } from "../../links/link.ts";
import { currentState, type PageState } from "../../links/state.ts";
import { useAnswer } from "../../solver/use-answer.ts";
import { analysis } from "../../store/analysis.ts";
import { description } from "../../store/game.ts";
import { screenId } from "../../store/view.ts";
import { Button } from "../../ui/Button.tsx";
import { CopyField } from "../../ui/CopyField.tsx";
import { puzzleFrom } from "../homework/puzzle.ts";

function LinkField({
  label,
  state,
  wrap = (link) => link,
}: {
  label: string;
  state: PageState;
  wrap?(link: string): string;
}) {
  const { answer, refusal } = useAnswer(JSON.stringify(state), () => linkTo(state));
  return refusal ? (
    <p class="error-text">{refusal.reason}</p>
  ) : (
    <CopyField label={label} text={answer ? wrap(answer) : ""} rows={3} quiet />
  );
}

function frameFor(link: string): string {
  const source = link.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<iframe src="${source}" title="nimlab" width="900" height="560" style="border:0;max-width:100%"></iframe>`;
}

function Puzzle() {
  const described = description.value;
  if (!described) return null;
  const { kind } = markOf(analysis.value.solution, described.upcoming[0] ?? 1);
  if (kind === "unknown") return <p class="hint">A puzzle needs a position that has been solved.</p>;
  if (kind !== "win" || described.over)
    return <p class="hint">The player to move has no winning move to find.</p>;
  return <LinkField label="Puzzle link" state={puzzleFrom(described)} />;
}

export function ShareExtras() {
  const [wanted, setWanted] = useState<"puzzle" | "embed">();
  if (screenId.value !== "play") return null;
  return (
    <>
      <div class="row">
        <Button icon="help" aria-pressed={wanted === "puzzle"} onClick={() => setWanted("puzzle")}>
          As a puzzle
        </Button>
        <Button icon="code" aria-pressed={wanted === "embed"} onClick={() => setWanted("embed")}>
          Embed
        </Button>
      </div>
      {wanted === "puzzle" && <Puzzle />}
      {wanted === "embed" && (
        <LinkField label="Embed code" state={{ ...currentState(), chrome: "embed" }} wrap={frameFor} />
      )}
    </>
  );
}
