// How a state's value is coloured and said.
import { nimberText } from "../../../boards/marks.ts";
import { playerColour } from "../../../ui/PlayerChip.tsx";
import { awaited, noWinner, unknown, type Values } from "./use-values.ts";

export interface Shade {
  /** As CSS. */
  colour: string;
  /** Of the text on it. */
  ink: string;
  words: string;
}

const nimberSteps = 8;
const tint = (colour: string, percent: number) => `color-mix(in srgb, ${colour} ${percent}%, var(--surface))`;
const pale = (colour: string, words: string): Shade => ({ colour, ink: "var(--ink)", words });

export function valueWords(value: number, { nimbers }: Values): string {
  if (value < 0)
    return value === noWinner
      ? nimbers
        ? "no finite nimber"
        : "no winner"
      : value === unknown
        ? "unknown"
        : "not known yet";
  return nimbers ? `nimber ${nimberText(String(value))}` : `Player ${value} wins`;
}

export function cellText(value: number, { nimbers, mover }: Values): string {
  if (value < 0) return value === noWinner ? "=" : value === unknown ? "?" : "";
  return nimbers || value !== mover ? String(value) : "";
}

export interface Shading {
  shades: Shade[];
  /** The place of a value's shade. */
  of(value: number): number;
  /** The places of those that occur, and mean something. */
  used: number[];
  largest: number;
}

/** The mover wins most states, so those are pale, and the pattern is in the others. */
export function shadingOf(values: Values): Shading {
  const { cells, nimbers, mover } = values;
  const largest = cells.reduce((most, value) => Math.max(value, most), 1);
  const width = Math.ceil(largest / nimberSteps);
  const count = nimbers ? Math.ceil(largest / width) : largest;
  const solid = (player: number, words: string): Shade => ({
    colour: playerColour(player),
    ink: "var(--on-player)",
    words,
  });
  function shade(step: number): Shade {
    if (!nimbers)
      return step === mover
        ? pale(tint(playerColour(step), 16), valueWords(step, values))
        : solid(Math.max(1, step), valueWords(step, values));
    if (step === 0) return solid(2, "0: the mover loses");
    const [first, last] = [(step - 1) * width + 1, Math.min(largest, step * width)];
    return pale(
      tint(playerColour(1), 8 + Math.round((52 * (step - 1)) / Math.max(1, count - 1))),
      first === last ? `${first}` : `${first}–${last}`,
    );
  }
  const shades = [
    pale("var(--surface)", ""),
    pale("var(--sunken)", valueWords(unknown, values)),
    pale("var(--draw-position)", valueWords(noWinner, values)),
    ...Array.from({ length: count + 1 }, (_, step) => shade(step)),
  ];
  const of = (value: number) => (nimbers && value > 0 ? Math.ceil(value / width) : value) - awaited;
  const isUsed = new Uint8Array(shades.length);
  for (const value of cells) isUsed[of(value)] = 1;
  return {
    shades,
    of,
    largest,
    used: shades.flatMap((_, place) => (place > 0 && isUsed[place] ? place : [])),
  };
}
