// The values of a game's states, which fill in row by row while the user goes on typing.
import { useEffect, useState } from "preact/hooks";
import { work } from "../../../solver/solver.ts";

export const [noWinner, unknown, awaited] = [-1, -2, -3];

export interface Question {
  position: string;
  width: number;
  rows: number;
  third: number;
  nimbers: boolean;
  /** Who moves first. */
  mover: number;
  /** Many states are likely to be out of reach. */
  hasty: boolean;
}

export interface Values extends Question {
  /** Row by row: a nimber, a winner, or one of the codes above. */
  cells: Int32Array;
  isWhole: boolean;
}

export const valueAt = ({ cells, width, rows }: Values, x: number, y = 0) =>
  (x < width && y < rows ? cells[y * width + x] : undefined) ?? awaited;

/** Short, since the next keystroke waits for the slice that is under way. */
const sliceSeconds = 0.08;
/** After so many slices that give nothing, the state that holds them up is passed over. */
const mostIdleSlices = 10;

/** When only the size has changed, what was known stays in view. */
function cellsFor(question: Question, earlier?: Values): Int32Array {
  const { width, rows, position, third, nimbers } = question;
  const cells = new Int32Array(width * rows).fill(awaited);
  if (earlier?.position !== position || earlier.third !== third || earlier.nimbers !== nimbers) return cells;
  for (let y = 0; y < Math.min(rows, earlier.rows); y++)
    cells.set(
      earlier.cells.subarray(y * earlier.width, y * earlier.width + Math.min(width, earlier.width)),
      y * width,
    );
  return cells;
}

async function fill(
  question: Question,
  cells: Int32Array,
  signal: AbortSignal,
  onMore: (isWhole: boolean) => void,
) {
  const { position, width, rows, third, nimbers } = question;
  let { hasty } = question;
  for (let [known, idle] = [0, 0]; known < cells.length; ) {
    const firstRow = Math.floor(known / width);
    const part = { firstRow, rows: rows - firstRow, skipped: known % width };
    const request = { position, width, third, nimbers, hasty, ...part, time: sliceSeconds, sliced: true };
    const { values } = await work("picture", request, { signal, lane: 1 });
    cells.set(values, known);
    known += values.length;
    idle = values.length > 0 ? 0 : idle + 1;
    hasty ||= idle >= mostIdleSlices;
    onMore(known === cells.length);
  }
}

/** The last answer stays until the next question has its first. */
export function useValues(question: Question): Values | undefined {
  const [values, setValues] = useState<Values>();
  useEffect(() => {
    const cancel = new AbortController();
    const cells = cellsFor(question, values);
    const show = (isWhole: boolean) => setValues({ ...question, cells, isWhole });
    fill(question, cells, cancel.signal, show).catch(() => {
      if (cancel.signal.aborted) return;
      cells.set(cells.map((value) => (value === awaited ? unknown : value)));
      show(true);
    });
    return () => cancel.abort();
  }, [JSON.stringify(question)]);
  return values;
}
