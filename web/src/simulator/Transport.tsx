import { Choice } from "../play/SetupBar.tsx";
import type { Description } from "../solver/protocol.ts";
import { Button } from "../ui/Button.tsx";
import { isRunning, isThinking, levelToMove, pace, rewind, runOrPause, step } from "./running.ts";

const paces: [milliseconds: string, title: string][] = [
  ["2000", "Slow"],
  ["900", "Steady"],
  ["150", "Fast"],
];

export function Transport({ description: { over, history, upcoming } }: { description: Description }) {
  const setPace = (milliseconds: string) => {
    pace.value = Number(milliseconds);
  };
  const waitsForPerson = !over && !levelToMove.value;
  return (
    <div class="transport">
      <Button kind="primary" class="run" icon={isRunning.value ? "pause" : "play"} onClick={runOrPause}>
        {isRunning.value ? "Pause" : over ? "Again" : "Run"}
      </Button>
      <Button icon="forward" disabled={!levelToMove.value} aria-busy={isThinking.value} onClick={step}>
        Step
      </Button>
      <Button icon="restart" disabled={history.length === 0} onClick={rewind}>
        Rewind
      </Button>
      <Choice label="Pace" value={String(pace.value)} options={paces} onChange={setPace} />
      {waitsForPerson && <p class="hint">Your move, Player {upcoming[0]}</p>}
    </div>
  );
}
