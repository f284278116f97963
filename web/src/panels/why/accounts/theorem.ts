// A theorem for all sizes, applied to one position.
import type { StudyAppliedTheorem, StudyMachineRun } from "../../../solver/protocol.ts";
import { counted } from "../../../ui/words.ts";
import type { Account, Step, Subject } from "../account.ts";
import { machineParts, stateName } from "../drawing/machine-panel.tsx";
import { above, beside, diagram } from "../drawing/panels.tsx";
import { enlarged, isUpright } from "../room.ts";

const mostWorkedColumns = 4;
/** More cannot be read from the back of a room. */
const mostDrawnStates = 6;

/** With only the arrows that this position's digits follow; or none, if they too are many. */
function followedPart(run: StudyMachineRun): StudyMachineRun {
  const arcs: StudyMachineRun["arcs"] = [];
  for (const [place, column] of new Set(run.path).size > mostDrawnStates ? [] : run.columns.entries()) {
    const [from = 0, to = 0] = run.path.slice(place, place + 2);
    const known = arcs.find((arc) => arc.from === from && arc.to === to);
    if (known) known.columns = [...new Set([...known.columns, column])].sort();
    else arcs.push({ from, to, columns: [column] });
  }
  return { ...run, arcs };
}

function figureOf(run: StudyMachineRun, read: number) {
  const isWide = enlarged.value && !isUpright.value;
  const [states, digits] = machineParts(run, read, isWide ? 16 : 10);
  const both = isWide && states.height > 200 ? beside(states, digits) : above(states, digits);
  return diagram(both, "The machine of the theorem, and this position's digits");
}

export function theoremAccount({ verdict }: Subject, { theorem, run }: StudyAppliedTheorem): Account {
  const { names, numbers, columns, path } = run;
  const isWhole = run.arcs.length > 0 && new Set(run.arcs.map(({ to }) => to)).size <= mostDrawnStates;
  const drawn = isWhole ? run : followedPart(run);
  const step = (text: string, read: number, isDetail = false): Step => ({
    text,
    figure: () => figureOf(drawn, read),
    isDetail,
  });
  const state = (read: number) => stateName(path[read] ?? 0);
  const values = names.map((name, index) => `${name} = ${numbers[index]}`).join(", ");
  const part = isWhole || drawn.arcs.length === 0 ? "" : " Only the arrows that it follows here are drawn.";
  const start = `A machine reads the digits in ${run.numeration} from the left${names.length > 1 ? ", a column at a time" : ""}.${part}`;
  // The first column, and those that change the state.
  const worked = [...columns.keys()].filter((place) => place === 0 || path[place] !== path[place + 1]);
  const reading = worked.slice(0, mostWorkedColumns).map((place, index) => {
    const goes = path[place] === path[place + 1] ? "keeps it there" : `takes it to ${state(place + 1)}`;
    if (place === 0) return step(`${start} It starts in ${state(0)}, and ${columns[0]} ${goes}.`, 1);
    const stays = place - (worked[index - 1] ?? 0) - 1;
    const lead =
      stays > 0 ? `It stays in ${state(place)} for ${counted(stays, "more place")}. Then` : "Next,";
    return step(`${lead} ${columns[place]} ${goes}.`, place + 1, true);
  });
  const count = columns.length;
  return {
    id: "theorem",
    title: "Theorem",
    steps: [
      step(`${theorem.words} Here ${values}.`, 0),
      ...reading,
      step(
        `After all ${counted(count, "place")} it is in ${state(count)}, which names the winner. ${verdict}`,
        count,
      ),
      step(`Two facts prove it for all sizes. ${theorem.grounds}`, count),
    ],
  };
}
