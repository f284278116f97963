// Who wins for all sizes, as far as that can be found while the rule is being typed.
import { useState } from "preact/hooks";
import { machinePanel } from "../../panels/why/drawing/machine-panel.tsx";
import { diagram } from "../../panels/why/drawing/panels.tsx";
import type { GameReading, TheoremRequest } from "../../solver/protocol.ts";
import { laneCount, search } from "../../solver/solver.ts";
import { useAnswer } from "../../solver/use-answer.ts";
import { Reveal } from "../../state/reveal.ts";
import { reveal } from "../../state/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Menu } from "../../ui/Menu.tsx";
import { download, fileNameOf } from "../../ui/transfer.ts";
import { Typeset } from "./Typeset.tsx";

/** A step of a proof cannot be broken off, so none starts until the typing pauses. */
const pauseMs = 400;
const patienceSeconds = 12;

const prove = (request: TheoremRequest, signal: AbortSignal) =>
  search("theorem", request, { signal, lane: laneCount > 2 ? 2 : 0, patience: patienceSeconds });

function MachineDialog({ request, onClose }: { request: TheoremRequest; onClose(): void }) {
  const { answer, refusal } = useAnswer(JSON.stringify(request), (signal) => prove(request, signal));
  const run = answer?.run;
  return (
    <Dialog title="The machine" wide onClose={onClose}>
      <p class="hint">
        {run
          ? `It reads the digits of the position on the board, in ${run.numeration}. Its last state names the winner.`
          : answer || refusal
            ? "The position on the board has no machine."
            : "Working it out…"}
      </p>
      {run && <div class="machine">{diagram(machinePanel(run, run.columns.length), "The machine")}</div>}
    </Dialog>
  );
}

/** `position` is the one on the board. */
export function TheoremNote({ game: { sweep, title }, position }: { game: GameReading; position?: string }) {
  const [showsMachine, setShowsMachine] = useState(false);
  const request = reveal.value >= Reveal.moves &&
    sweep?.allSizes && { position: sweep.position, ranges: sweep.allSizes };
  const { answer, refusal } = useAnswer(JSON.stringify(request), async (signal) => {
    await new Promise((resolve) => setTimeout(resolve, pauseMs));
    return request ? prove(request, signal) : undefined;
  });
  if (!request) return null;
  const name = fileNameOf(title);
  const { proof, latex = "" } = answer ?? {};
  return (
    <section class="card theorem" aria-label="Theorem" data-status={answer?.status}>
      <div tabindex={0} role="status">
        <p id="theorem">
          {answer?.typeset.length ? (
            <Typeset runs={answer.typeset} />
          ) : (
            (answer?.words ?? (refusal ? "No pattern was found." : "Looking for a pattern…"))
          )}
        </p>
        <p class="hint">{answer?.grounds ?? refusal?.reason}</p>
      </div>
      {proof && <Button icon="graph" label="Show the machine" onClick={() => setShowsMachine(true)} />}
      {showsMachine && position && (
        <MachineDialog request={{ ...request, at: position }} onClose={() => setShowsMachine(false)} />
      )}
      {proof && (
        <Menu
          label="Save the theorem"
          icon="download"
          iconOnly
          groups={[
            [
              { label: "As LaTeX", run: () => download(`${name}.tex`, latex) },
              { label: "As a proof for nimlab check", run: () => download(`${name}.proof.json`, proof) },
            ],
          ]}
        />
      )}
    </section>
  );
}
