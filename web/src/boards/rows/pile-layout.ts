// Where the rows, counters and binary digits of a pile board go.

export const pitch = 46;
export const counterRadius = 19;
/** A larger pile is drawn as a bar. */
export const mostCounters = 40n;
export const mostPiles = 24;

const bitsBesideUpTo = 10;

export interface PileRow {
  size: bigint;
  /** The middle of its first line of counters. */
  y: number;
  /** The middle of its binary digits. */
  bitsY: number;
  /** How many counters are drawn: the pile's, and after them those that were taken, or places to edit. */
  places: number;
}

export interface PileLayout {
  rows: PileRow[];
  perLine: number;
  left: number;
  right: number;
  bits: number;
  bitsLeft: number;
  bitWidth: number;
  /** Whether the digits stand in columns of their own, to the right of the counters. */
  beside: boolean;
  sumY: number;
  width: number;
  height: number;
}

interface PileOptions {
  /** How many counters each pile has room for. */
  rooms: number[];
  /** How many binary digits are shown, if any. */
  bits: number;
  lineHeight: number;
  /** Each pile's name and digits stand on a line above its counters, which then have the whole width. */
  compact: boolean;
}

const countersPerLine = (compact: boolean) => (compact ? 7 : 10);

/** The room for piles of these sizes. In editing each has whole lines, with a place to grow into. */
export function placesFor(counts: number[], { editing, compact }: Record<"editing" | "compact", boolean>) {
  const perLine = countersPerLine(compact);
  const lines = (count: number) => Math.ceil((count + 1) / perLine);
  return editing ? counts.map((count) => Math.min(Number(mostCounters), lines(count) * perLine)) : counts;
}

export function layOutPiles(piles: bigint[], { rooms, bits, lineHeight, compact }: PileOptions): PileLayout {
  const [left, perLine] = [compact ? 0 : 76, countersPerLine(compact)];
  const beside = !compact && bits <= bitsBesideUpTo;
  const isHeaded = compact && bits <= bitsBesideUpTo;
  const hasBar = piles.some((size) => size > mostCounters);
  const columns = compact || hasBar ? perLine : Math.min(perLine, Math.max(3, ...rooms));
  const right = left + (beside || compact ? columns * pitch : Math.max(perLine * pitch, bits * 13));
  const bitWidth = beside ? 32 : isHeaded ? 20 : (right - left) / bits;
  const bitsLeft = beside ? right + 26 : right - bits * bitWidth;

  let top = bits > 0 && beside ? 36 : compact ? 0 : 10;
  const rows = piles.map((size, pile) => {
    const room = size > mostCounters ? 0 : (rooms[pile] ?? 0);
    top += compact ? 24 : 0;
    const y = top + pitch / 2;
    top += Math.max(1, Math.ceil(room / perLine)) * (size > mostCounters ? pitch : lineHeight);
    const bitsY = beside ? y : isHeaded ? y - 33 : top + 10;
    top += beside ? 14 : isHeaded ? 2 : 36;
    return { size, y, bitsY, places: room };
  });

  const width =
    bits > 0 && beside ? bitsLeft + bits * bitWidth + 16 : right + (compact && lineHeight === pitch ? 0 : 16);
  const height = top + (bits === 0 ? 6 : isHeaded ? 42 : 54);
  return { rows, perLine, left, right, bits, bitsLeft, bitWidth, beside, sumY: top + 22, width, height };
}
