// Markdown tables, printed a row at a time.
export const figure = (value: number): string =>
  value >= 1000 ? value.toFixed(0) : String(Number(value.toPrecision(3)));
export const duration = (seconds: number): string =>
  seconds < 1 ? `${figure(seconds * 1000)} ms` : `${figure(seconds)} s`;
export const megabytes = (bytes: number): string => `${figure(bytes / 2 ** 20)} MB`;

/** Prints the heading, and gives the function that prints a row. */
export function table(title: string, columns: string[]): (...cells: string[]) => void {
  const width = (column: number) => (column === 0 ? 52 : Math.max(9, columns[column]?.length ?? 0));
  const row = (...cells: string[]) =>
    console.log(`| ${columns.map((_, column) => (cells[column] ?? "").padEnd(width(column))).join(" | ")} |`);
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map((_, column) => "-".repeat(width(column))));
  return row;
}
