// Which boards would print too small in the usual room of an exercise.
import type { TermView } from "../../../solver/protocol.ts";

const mostInLine = 11;
const mostVertices = 9;
const mostCounters = 40;

const isLargeGraph = ({ drawn, graph }: TermView) =>
  drawn === "graph" && (graph?.names.length ?? 0) > mostVertices;

/** Pins and squares stand in one line, where counters would start another. */
export function needsWidth(term: TermView): boolean {
  const pins = term.rows?.piece === "pin" ? term.rows.sizes.map(Number) : [];
  return isLargeGraph(term) || Math.max(term.grid?.columns ?? 0, ...pins) > mostInLine;
}

export function needsHeight(term: TermView): boolean {
  const counters = term.rows?.sizes.reduce((total, size) => total + Number(size), 0) ?? 0;
  const { rows = 0, columns = 0, surface } = term.grid ?? {};
  // A chessboard is drawn square.
  const height = surface === "chessboard" ? Math.max(rows, columns) : rows;
  return isLargeGraph(term) || counters > mostCounters || height > mostInLine;
}
