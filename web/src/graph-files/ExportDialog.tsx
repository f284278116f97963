import { useRef, useState } from "preact/hooks";
import { ask } from "../solver/solver.ts";
import { useAnswer } from "../solver/use-answer.ts";
import { description, line } from "../state/changes.ts";
import { Button } from "../ui/Button.tsx";
import { CopyField } from "../ui/CopyField.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { download } from "../ui/transfer.ts";
import { counted } from "../ui/words.ts";

const titles: Record<string, string> = {
  graph6: "graph6",
  sparse6: "sparse6",
  edges: "Edges",
  dot: "DOT",
  graphml: "GraphML",
};

/** The terms that are played on a graph. */
export function graphTerms(): number[] {
  return (description.value?.terms ?? []).flatMap(({ graph }, index) => (graph ? [index] : []));
}

export function ExportDialog({ onClose }: { onClose(): void }) {
  const terms = graphTerms();
  const [term, setTerm] = useState(terms[0] ?? 0);
  const [chosen, setFormat] = useState("");
  const [wantsWhole, setWhole] = useState(false);
  const { removed = [], cut = [] } = description.value?.terms[term]?.graph ?? {};
  const isPartial = removed.length + cut.length > 0;
  const whole = wantsWhole && isPartial;
  const request = { position: "", ...line.value, term, format: chosen, whole };
  const { answer, refusal } = useAnswer(JSON.stringify(request), () => ask("write-graph", request));
  // The choice keeps its place, and the focus, while the next answer is on its way.
  const offer = useRef(answer);
  if (answer || refusal) offer.current = answer;
  const { formats = [], format = "" } = offer.current ?? {};
  return (
    <Dialog title="Export the graph" onClose={onClose}>
      {terms.length > 1 && (
        <Segmented
          label="Game"
          options={terms.map((value) => ({ value, label: `Game ${value + 1}` }))}
          value={term}
          onChange={setTerm}
        />
      )}
      {formats.length > 0 && (
        <Segmented
          label="Format"
          options={formats.map((value) => ({ value, label: titles[value] ?? value }))}
          value={formats.includes(chosen) ? chosen : format}
          onChange={setFormat}
        />
      )}
      {isPartial && (
        <div class="notice row">
          <span>
            {whole
              ? "This is the whole graph, as it was before play."
              : `This is only what is still in play. It leaves out ${removed.length > 0 ? counted(removed.length, "vertex", "vertices") : counted(cut.length, "edge")}.`}
          </span>
          <label class="row">
            <input type="checkbox" checked={whole} onChange={() => setWhole(!whole)} />
            The whole graph
          </label>
        </div>
      )}
      {refusal ? (
        <p class="error-text">{refusal.reason}</p>
      ) : (
        <CopyField label="The graph" text={answer?.text ?? ""} rows={9} />
      )}
      <div class="row">
        <Button
          icon="download"
          disabled={!answer}
          onClick={() =>
            answer &&
            download(
              `graph${isPartial && !whole ? "-in-play" : ""}.${answer.extension.replace(/^\./, "")}`,
              answer.text,
            )
          }
        >
          Download
        </Button>
      </div>
    </Dialog>
  );
}
