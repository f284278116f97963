import { scaleLinear, scalePoint } from "d3-scale";

export type Place = number | string;

export interface Axis {
  label?: string;
  /** Shares run from 0 to 1, counts from 0, and names stand in the order in which they come. */
  of: "shares" | "counts" | "wholes" | "numbers" | "names";
}

export interface Scale {
  at(place: Place): number;
  ticks: { at: number; text: string }[];
  /** Between two names. */
  step: number;
}

/** `pitch` is the room that one tick needs. */
export function scaleOf({ of }: Axis, places: Place[], range: [number, number], pitch: number): Scale {
  if (of === "names") {
    const scale = scalePoint(places.map(String), range).padding(0.6);
    const at = (place: Place) => scale(String(place)) ?? 0;
    return { at, ticks: scale.domain().map((text) => ({ at: at(text), text })), step: scale.step() };
  }
  const numbers = places.map(Number);
  const least = numbers.reduce((a, b) => Math.min(a, b), of === "counts" ? 0 : Infinity);
  const most = numbers.reduce((a, b) => Math.max(a, b), least);
  const scale = scaleLinear(of === "shares" ? [0, 1] : [least, most], range);
  const ticks = scale
    .ticks(Math.max(2, Math.abs(range[1] - range[0]) / pitch))
    .filter((tick) => of === "shares" || of === "numbers" || Number.isInteger(tick));
  const style = of === "shares" ? "percent" : "decimal";
  return {
    at: (place) => scale(Number(place)),
    ticks: ticks.map((tick) => ({ at: scale(tick), text: tick.toLocaleString("en", { style }) })),
    step: 0,
  };
}
