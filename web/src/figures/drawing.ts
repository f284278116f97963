// A picture as the writers of SVG and TikZ take it: flat, in final colours, with the top left corner at 0, 0.

export interface Paint {
  /** Six hexadecimal digits. */
  hex: string;
  opacity: number;
}

export interface Stroke extends Paint {
  width: number;
  dashes: number[];
  cap: string;
  join: string;
}

/** A move, a line, a cubic curve or a closing, in absolute coordinates. */
export type Segment = [command: "M" | "L" | "C" | "Z", ...coordinates: number[]];

export interface Shape {
  segments: Segment[];
  fill?: Paint;
  stroke?: Stroke;
  evenOdd: boolean;
}

export interface Run {
  text: string;
  paint: Paint;
  bold: boolean;
}

export interface Text {
  runs: Run[];
  /** The anchor, on the baseline. */
  x: number;
  y: number;
  anchor: "start" | "middle" | "end";
  size: number;
  /** Clockwise, in degrees. */
  angle: number;
  monospace: boolean;
}

export interface Drawing {
  title: string;
  width: number;
  height: number;
  /** From the bottom layer up. */
  marks: (Shape | Text)[];
}

export function rounded(value: number, places = 2): string {
  return String(Number(value.toFixed(places)));
}
