import { Boards } from "../../boards/Boards.tsx";
import type { Row } from "../../solver/protocol.ts";
import { ask } from "../../solver/solver.ts";
import { useAnswer } from "../../solver/use-answer.ts";
import { toast } from "../../state/notices.ts";
import { work } from "../../state/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import type { IconName } from "../../ui/icons.ts";
import { counted, shortened } from "../../ui/words.ts";
import type { ResultProps } from "./Notes.tsx";
import { playPosition, replaceForm } from "./open-study.ts";

const verdicts: Record<string, [IconName, string]> = {
  holds: ["check", "Holds"],
  proved: ["check", "Proved"],
  caveat: ["warning", "Holds, with a caveat"],
  fails: ["close", "Fails"],
  open: ["help", "Open"],
  unfinished: ["history", "Unfinished"],
};

function Verdict({ row }: { row: Row }) {
  const verdict =
    row.verdict === "holds" && row.caveat ? "caveat" : row.proof ? "proved" : String(row.verdict);
  const [icon, word] = verdicts[verdict] ?? ["help", "Open"];
  return (
    <span class="lab-verdict" data-verdict={verdict}>
      <Icon name={icon} />
      {word}
    </span>
  );
}

function PlayButton({ row, primary }: { row: Row; primary?: boolean }) {
  if (!row.position) return null;
  return (
    <Button
      kind={primary ? "primary" : "plain"}
      icon="play"
      onClick={() => playPosition(String(row.position))}
    >
      Play the counterexample
    </Button>
  );
}

function Picture({ position }: { position: string }) {
  const { answer } = useAnswer(position, () => ask("describe", { position }));
  return (
    <div class="lab-picture">
      {answer && <Boards description={answer} />}
      <code>{shortened(position, 120)}</code>
    </div>
  );
}

export function ClaimResults({ report: { rows } }: ResultProps) {
  const [row] = rows;
  if (!row) return null;
  return (
    <div class="card lab-claim">
      <div class="stack">
        <h3>
          <Verdict row={row} />
        </h3>
        <p>{row.summary}</p>
        {row.verdict === "holds" && !row.proof && <p class="hint">That is evidence, not proof.</p>}
        <div class="row">
          <PlayButton row={row} primary />
        </div>
      </div>
      {row.position && <Picture position={String(row.position)} />}
    </div>
  );
}

function editAsClaim(claim: string): void {
  replaceForm({ claim }, "claim");
  if (work.value.typedForms.claim?.length)
    toast("The claim that you had typed is in the list under Example.");
}

function Statement({ row }: { row: Row }) {
  const cases = Number(row.holds) + Number(row.fails);
  return (
    <details class="lab-statement" open={row.verdict === "fails" || Boolean(row.caveat)} data-name={row.name}>
      <summary>
        <Verdict row={row} />
        <span>
          <strong>{row.title}.</strong> {row.says}
        </span>
        <span class="hint">{row.proof ?? counted(cases, "case")}</span>
      </summary>
      <div class="stack">
        <p>
          {row.summary} {row.verdict === "fails" && row.erratum} {row.caveat}
        </p>
        <code>{row.claim}</code>
        <div class="row">
          <PlayButton row={row} />
          <Button icon="edit" onClick={() => editAsClaim(String(row.claim))}>
            Edit as a claim
          </Button>
        </div>
      </div>
    </details>
  );
}

export function PaperResults({ report: { rows, outline } }: ResultProps) {
  const failing = rows.filter(({ verdict }) => verdict === "fails");
  const show = ({ name }: Row) =>
    document.querySelector<HTMLElement>(`[data-name="${name}"] summary`)?.focus();
  return (
    <>
      <p class="lab-notes">
        {outline.headline} {failing.length > 0 && "False as stated: "}
        {failing.map((row, index) => (
          <span key={row.name}>
            <button type="button" class="lab-link" onClick={() => show(row)}>
              {row.title}
            </button>
            {index + 1 < failing.length ? ", " : "."}
          </span>
        ))}
      </p>
      {[...new Set(rows.map(({ source }) => source))].map((source) => (
        <div key={source} class="card">
          <h3>{source}</h3>
          {rows.map((row) => row.source === source && <Statement key={row.name} row={row} />)}
        </div>
      ))}
    </>
  );
}
