import type { Square } from "../../solver/protocol.ts";
import { Stepper } from "../../ui/Stepper.tsx";

const most = 20;
const mostInOneRow = 100;

export function SizeSteppers({
  rows,
  columns,
  onChange,
}: {
  /** Left out where there is always one. */
  rows?: number;
  columns: number;
  onChange(shape: Partial<Square>): unknown;
}) {
  return (
    <>
      {rows !== undefined && (
        <span class="setting">
          Rows
          <Stepper label="rows" value={rows} min={1} max={most} onChange={(row) => onChange({ row })} />
        </span>
      )}
      <span class="setting">
        Columns
        <Stepper
          label="columns"
          value={columns}
          min={1}
          max={rows === undefined ? mostInOneRow : most}
          onChange={(column) => onChange({ column })}
        />
      </span>
    </>
  );
}
