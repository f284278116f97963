// A theorem for all sizes, applied to one position.
import type { StudyAppliedTheorem } from "../../../solver/protocol.ts";
import type { Account, Step, Subject } from "../account.ts";
import { machinePanel } from "../drawing/machine-panel.tsx";
import { diagram } from "../drawing/panels.tsx";

const shownColumns = 3;

export function theoremAccount({ verdict }: Subject, { theorem, run }: StudyAppliedTheorem): Account {
  const step = (text: string, read: number): Step => ({
    text,
    figure: () => diagram(machinePanel(run, read), "The machine of the theorem, and this position's digits"),
  });
  const values = run.names.map((name, index) => `${name} = ${run.numbers[index]}`).join(", ");
  const count = run.columns.length;
  const reading = run.columns
    .slice(0, shownColumns)
    .map((column, index) =>
      step(
        index === 0
          ? `The machine starts in A, and reads the digits in ${run.numeration} from the left. First comes ${column}.`
          : `Then comes ${column}, and it follows that arrow.`,
        index + 1,
      ),
    );
  return {
    id: "theorem",
    title: "Theorem",
    steps: [
      step(`${theorem.words} Here ${values}.`, 0),
      ...reading,
      step(`After all ${count} places, its state names the winner. ${verdict}`, count),
      step(`Two facts prove it for all sizes. ${theorem.grounds}`, 0),
    ],
  };
}
