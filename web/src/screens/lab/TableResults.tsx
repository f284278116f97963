import { Glossed } from "../../help/Glossed.tsx";
import type { Row } from "../../solver/protocol.ts";
import { playerColour, playerTag } from "../../ui/PlayerChip.tsx";
import { Chart } from "./chart/Chart.tsx";
import { DataTable } from "./DataTable.tsx";
import { Notes, type ResultProps } from "./Notes.tsx";
import { playPosition } from "./open-study.ts";
import { Scroller } from "./Scroller.tsx";

const mostCells = 10_000;
const mostInStrip = 600;

interface Cell {
  row: Row;
  winner: Row[string];
  nimber: Row[string];
  /** What it shows; empty until it is solved. */
  value: string;
  position: string;
  /** Whether the other position has another winner. */
  differs: boolean;
}

const isKnown = (value: unknown) => value != null && value !== "?";

/** A 2 must mean the same in every cell, so where one has no nimber, all show winners. */
function showsNimbers(rows: Row[], side: string): boolean {
  const hasNimber = (row: Row) => row[`${side}nimber`] != null;
  return rows.some(hasNimber) && rows.every((row) => hasNimber(row) || !isKnown(row[`${side}winner`]));
}

function cellOf(row: Row, side: string, hasNimbers: boolean): Cell {
  const winner = row[`${side}winner`] ?? null;
  const nimber = row[`${side}nimber`] ?? null;
  return {
    row,
    winner,
    nimber,
    value: String(row[`${side}shown`] ?? (hasNimbers ? nimber : null) ?? winner ?? ""),
    position: String(row[`${side}position`] ?? ""),
    differs: side !== "" && isKnown(row.winner) && isKnown(winner) && winner !== row.winner,
  };
}

const colourOf = ({ winner }: Cell) => (typeof winner === "number" ? playerColour(winner) : "var(--muted)");

function describe({ position, winner, nimber }: Cell): string {
  const result = typeof winner === "number" ? `Player ${winner} wins` : winner === "?" ? "unknown" : winner;
  return `${position}: ${result}${isKnown(nimber) ? `, nimber ${nimber}` : ""}`;
}

/** The cells are one stop for Tab, and the arrow keys go between them. */
function walk(event: KeyboardEvent): void {
  const button = event.target as HTMLElement;
  const all = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const from = all.indexOf(button as HTMLButtonElement);
  const left = button.getBoundingClientRect().left;
  const isInLine = (other: HTMLElement) => Math.abs(other.getBoundingClientRect().left - left) < 2;
  const next = {
    ArrowLeft: () => all[from - 1],
    ArrowRight: () => all[from + 1],
    ArrowUp: () => all.slice(0, from).findLast(isInLine),
    ArrowDown: () => all.slice(from + 1).find(isInLine),
  }[event.key];
  if (!next) return;
  event.preventDefault();
  event.stopPropagation();
  next()?.focus();
}

interface SideProps {
  title: string;
  variables: string[];
  rows: Row[];
  /** The values of the second variable, in order. */
  columns: string[];
  /** What the names of its columns start with. */
  side: string;
  /** What the cells show, if not nimbers or winners. */
  expression?: string;
}

function Side({ title, variables, rows: records, columns, side, expression }: SideProps) {
  const hasNimbers = showsNimbers(records, side);
  const showsWinners = !hasNimbers && !expression;
  const cells = records.map((row) => cellOf(row, side, hasNimbers));
  const [down = "", across = ""] = variables;
  const solved = cells.filter(({ value }) => value !== "");
  const longest = solved.reduce((most, { value }) => Math.max(most, value.length), 1);
  const stripped = cells.slice(0, mostInStrip);
  const stripWidth = Math.max(longest + 1, ...stripped.map(({ row }) => 0.8 * String(row[down]).length));
  const button = (cell?: Cell) =>
    cell?.value ? (
      <button
        type="button"
        class={`lab-cell${cell.differs ? " differs" : ""}`}
        data-winner={cell.winner}
        style={{ "--player": colourOf(cell) }}
        tabIndex={cell === solved[0] ? 0 : -1}
        title={describe(cell)}
        aria-label={describe(cell)}
        onClick={() => playPosition(cell.position)}
      >
        {showsWinners && typeof cell.winner === "number" ? playerTag(cell.winner) : cell.value}
      </button>
    ) : (
      <span class="lab-cell" />
    );

  const points = solved.filter(({ row, value }) => typeof row[down] === "number" && /^\d+$/.test(value));
  const series = [...new Set(points.map(colourOf))].map((colour) => ({
    name: colour,
    colour,
    points: points
      .slice(0, 5 * mostCells)
      .filter((cell) => colourOf(cell) === colour)
      .map((cell) => ({
        x: Number(cell.row[down]),
        y: Number(cell.value),
        words: describe(cell),
        onPick: () => playPosition(cell.position),
      })),
  }));
  const sequence = () => (
    <>
      {hasNimbers && points.length > 1 && (
        <Chart
          label={`Nimbers of ${title}`}
          look="dots"
          height={240}
          x={{ label: down, of: "wholes" }}
          y={{ label: "Nimber", of: "wholes" }}
          series={series}
        />
      )}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of its buttons */}
      <div class="lab-strip" style={{ "--letters": stripWidth }} onKeyDown={walk}>
        {stripped.map((cell) => (
          <div key={cell.row[down]}>
            <span class="hint">{cell.row[down]}</span>
            {button(cell)}
          </div>
        ))}
      </div>
      {cells.length > mostInStrip && (
        <p class="hint">The first {mostInStrip} values. An export has them all.</p>
      )}
    </>
  );

  const grid = () => {
    const rows = [...new Set(cells.map(({ row }) => row[down]))];
    if (rows.length * columns.length > mostCells)
      return <p class="hint">This is too large to draw. Export it.</p>;
    const byPlace = new Map(cells.map((cell) => [`${cell.row[down]} ${cell.row[across]}`, cell]));
    const heading = (value: unknown) => String(value).replace(/^\[|]$/g, "");
    return (
      <table class="lab-grid" onKeyDown={walk}>
        <tbody>
          <tr>
            <td class="hint">
              {down}\{across}
            </td>
            {columns.map((column) => (
              <th key={column} scope="col">
                {heading(column)}
              </th>
            ))}
          </tr>
          {rows.map((row) => (
            <tr key={row}>
              <th scope="row">{heading(row)}</th>
              {columns.map((column) => (
                <td key={column}>{button(byPlace.get(`${row} ${column}`))}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    );
  };

  return (
    <div class={`card stack lab-side${variables.length === 1 ? " wide" : ""}`}>
      <h3 class="notation">{title}</h3>
      {variables.length === 1 ? sequence() : <Scroller label={`Table of ${title}`}>{grid()}</Scroller>}
      <p class="hint">
        <Glossed
          text={
            showsWinners
              ? "The winner: P1 is Player 1."
              : `${expression ? `The value of “${expression}”` : "Nimbers"}, in the winner's colour.`
          }
        />
        {cells.some(({ differs }) => differs) && " A dot marks a change of winner."}
      </p>
    </div>
  );
}

export function TableResults({ report, study }: ResultProps) {
  const { columns, rows } = report;
  const variables = report.outline.keys;
  const isList = Boolean(study.filter?.trim()) || rows.some(({ shown }) => String(shown ?? "").length > 7);
  const play = (column: string, row: Row) =>
    // A value of a variable is written as it was typed, with no commas in it.
    variables.includes(column)
      ? String(row[column])
      : column.endsWith("position") &&
        row[column] && (
          <button type="button" class="lab-link notation" onClick={() => playPosition(String(row[column]))}>
            {row[column]}
          </button>
        );
  return (
    <>
      <Notes report={report} />
      {rows.length === 0 ? null : variables.length > 2 || isList ? (
        <div class="card">
          <DataTable
            label="The table"
            columns={columns.filter((column) => rows.some((row) => row[column] !== null))}
            rows={rows}
            draw={play}
          />
        </div>
      ) : (
        <div class="lab-sides">
          {study.positions?.map((title, side) => (
            <Side
              key={side}
              title={title}
              variables={variables}
              rows={rows}
              columns={report.across}
              side={side ? "versus_" : ""}
              expression={study.show?.trim()}
            />
          ))}
        </div>
      )}
    </>
  );
}
