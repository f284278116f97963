import { isRunning, isStepping, levelToMove, runOrPause, stepComputer } from "../../answers/move-loop.ts";
import type { Description } from "../../solver/protocol.ts";
import { goTo } from "../../state/changes.ts";
import { dispatch, simulation } from "../../state/store.ts";
import { Button } from "../../ui/Button.tsx";
import { Choice } from "../../ui/Choice.tsx";

const paces: [milliseconds: string, title: string][] = [
  ["2000", "Slow"],
  ["900", "Steady"],
  ["150", "Fast"],
];

export function Transport({ description: { over, history } }: { description: Description }) {
  const setPace = (milliseconds: string) =>
    dispatch({ type: "simulation set", simulation: { pace: Number(milliseconds) } });
  return (
    <div class="transport">
      <Button once kind="primary" class="run" icon={isRunning.value ? "pause" : "play"} onClick={runOrPause}>
        {isRunning.value ? "Pause" : over ? "Again" : "Run"}
      </Button>
      <Button disabled={!levelToMove.value} aria-busy={isStepping.value} onClick={stepComputer}>
        Step
      </Button>
      <Button
        kind="plain"
        icon="restart"
        label="Rewind"
        disabled={history.length === 0}
        onClick={() => goTo([])}
      />
      <Choice label="Pace" value={String(simulation.value.pace)} options={paces} onChange={setPace} />
    </div>
  );
}
