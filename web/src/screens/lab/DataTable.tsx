import type { ComponentChildren } from "preact";
import type { Row } from "../../solver/protocol.ts";
import { Scroller } from "./Scroller.tsx";

const mostRows = 400;

const headings: Record<string, string> = {
  share: "Share",
  p_portion: "P portion",
  min_degree: "Min degree",
  versus_winner: "Winner beside it",
  versus_nimber: "Nimber beside it",
};

export function headingOf(column: string): string {
  if (column.length === 1) return column;
  return headings[column] ?? column.charAt(0).toUpperCase() + column.slice(1).replace("_", " ");
}

function cellText(value: Row[string] | undefined, isShare: boolean): string {
  if (typeof value !== "number") return value ?? "";
  if (isShare) return `${(100 * value).toFixed(1)}%`;
  return value.toLocaleString("en", { maximumFractionDigits: 6 });
}

interface DataTableProps {
  label: string;
  columns: string[];
  rows: Row[];
  /** The columns to show as percentages. */
  shares?: string[];
  /** For cells that are more than their text. */
  draw?(column: string, row: Row): ComponentChildren;
}

export function DataTable({ label, columns, rows, shares = [], draw }: DataTableProps) {
  return (
    <>
      <Scroller look="lab-data" label={label}>
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column}>{headingOf(column)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.slice(0, mostRows).map((row, index) => (
              <tr key={index}>
                {columns.map((column) => (
                  <td key={column}>
                    {draw?.(column, row) || cellText(row[column], shares.includes(column))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {rows.length > mostRows && <p class="hint">The first {mostRows} rows. An export has them all.</p>}
    </>
  );
}
