import type { Point } from "../graph/geometry.ts";

export const pitch = 46;
export const labelWidth = 76;
/** A longer pile is shown as its number. */
export const longestRow = 40;
export const mostRows = 24;
const pinTop = 32;

export interface Row {
  size: number;
  y: number;
  /** The pile's counters, and in editing the empty places after them. */
  places: Point[];
}

export function layOutRows(sizes: number[], room: number, editing: boolean, lineHeight: number) {
  const columns = Math.max(room, sizes.some((size) => size > longestRow) ? 9 : 1);
  let top = 0;
  const rows = sizes.map((size): Row => {
    const count = size > longestRow ? 0 : editing ? columns : size;
    const y = top + pinTop;
    top += lineHeight + 10;
    const place = (index: number): Point => [labelWidth + (index + 0.5) * pitch, y];
    return { size, y, places: Array.from({ length: count }, (_, index) => place(index)) };
  });
  return { rows, width: labelWidth + (columns + 0.3) * pitch, height: top };
}
