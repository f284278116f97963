import { description } from "../store/game.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { bringGraph, lastBrought, showGraph } from "./bring.ts";

function dismiss() {
  lastBrought.value = null;
}

/** Says how the input was read, and offers the other readings. */
export function ReadingNote() {
  const brought = lastBrought.value;
  if (!brought || brought.start !== description.value?.start) return null;
  const { source, index } = brought;
  const { reading, warnings, alternatives, graphs, count } = brought.reading;
  const step = (by: number) => () => showGraph({ ...brought, index: index + by });
  return (
    <div id="reading" class="reading-note" role="status">
      <Icon name={warnings.length > 0 ? "warning" : "check"} />
      <div class="row">
        <p>
          Read as <strong>{reading}</strong>.
        </p>
        {warnings.map((warning) => (
          <p key={warning} class="hint">
            {warning}
          </p>
        ))}
        {alternatives.map((other) => (
          <Button key={other.format} onClick={() => bringGraph(source, other.format)}>
            Read as {other.reading}
          </Button>
        ))}
      </div>
      {graphs.length > 1 && (
        <span class="stepper">
          <Button icon="back" label="Previous graph" disabled={index === 0} onClick={step(-1)} />
          {index + 1} of {count}
          <Button
            icon="forward"
            label="Next graph"
            disabled={index + 1 === graphs.length}
            onClick={step(1)}
          />
        </span>
      )}
      <Button icon="close" label="Dismiss this note" onClick={dismiss} />
    </div>
  );
}
