// Reads a picture off the screen, whoever drew it: shapes and text with their computed styles.
import type { Drawing, Paint, Run, Shape, Stroke, Text } from "./drawing.ts";
import { pathData, rectangle, segmentsOf } from "./outline.ts";

const margin = 8;
/** The HTML around a sum's boards that belongs in its picture. */
const captions = ".term-number, .term-caption code, .term-caption .nimber, .nim-sum";
const frames = ".term:not(:only-child)";
const unpainted = "defs, clipPath, mask, marker, pattern, symbol, foreignObject";

/** Runs `read` with the light theme's colours. Nothing is painted meanwhile, so the screen never shows them. */
function onWhitePaper<Result>(read: () => Result): Result {
  const page = document.documentElement;
  const { theme } = page.dataset;
  page.classList.add("capturing");
  page.dataset.theme = "light";
  try {
    return read();
  } finally {
    if (theme) page.dataset.theme = theme;
    else delete page.dataset.theme;
    // Settles the colours before transitions come back on.
    page.getBoundingClientRect();
    page.classList.remove("capturing");
  }
}

/** Turns any CSS colour into a paint. Browsers print a mixture in one form, whatever went into it. */
function paintReader(): (colour: string, opacity: number) => Paint | undefined {
  const channels = new Map<string, number[]>();
  function read(colour: string): number[] {
    if (!CSS.supports("color", colour)) return [0, 0, 0, 0];
    const probe = document.body.appendChild(document.createElement("i"));
    probe.style.color = `color-mix(in srgb, ${colour}, ${colour})`;
    const numbers = getComputedStyle(probe).color.match(/-?[\d.]+(e-?\d+)?/g) ?? [];
    probe.remove();
    return numbers.map(Number);
  }
  return (colour, opacity) => {
    const found = channels.get(colour) ?? read(colour);
    channels.set(colour, found);
    const byte = (share: number) => Math.round(255 * Math.min(1, Math.max(0, share)));
    const hex = found.slice(0, 3).map((share) => byte(share).toString(16).padStart(2, "0"));
    const alpha = (found[3] ?? 1) * opacity;
    return alpha < 0.005 ? undefined : { hex: hex.join(""), opacity: alpha };
  };
}

const scaleOf = ({ a, b, c, d }: DOMMatrix) => Math.sqrt(Math.abs(a * d - b * c));

class Reader {
  readonly marks: Drawing["marks"] = [];
  /** Points that the picture must hold. */
  readonly corners: DOMPoint[] = [];
  readonly #paint = paintReader();
  /** From the screen to the picture. */
  readonly #frame: DOMMatrix;

  constructor(frame: DOMMatrix) {
    this.#frame = frame;
  }

  read(element: Element, inherited = 1): void {
    const style = getComputedStyle(element);
    const opacity = inherited * Number(style.opacity);
    if (
      style.display === "none" ||
      opacity === 0 ||
      element.matches(`${unpainted}, .icon, .zoom, .weight-tools, .term-rules`)
    )
      return;
    const isShown = style.visibility === "visible";
    if (element instanceof SVGGeometryElement) {
      if (isShown) this.#shape(element, style, opacity);
    } else if (element instanceof SVGTextContentElement && !element.querySelector("[x], [y], [dy]")) {
      if (isShown) this.#text(element, element.getBBox(), this.#matrixOf(element), opacity);
    } else if (element.matches(captions)) {
      const range = document.createRange();
      range.selectNodeContents(element);
      this.#text(element, range.getBoundingClientRect(), this.#frame, opacity);
    } else {
      if (element.matches(frames)) this.#border(element, style);
      for (const child of element.children) this.read(child, opacity);
    }
  }

  #matrixOf(element: SVGGraphicsElement): DOMMatrix {
    return this.#frame.multiply(element.getScreenCTM() ?? undefined);
  }

  #hold({ x, y, width, height }: DOMRect, matrix: DOMMatrix, reach = 0): void {
    for (const left of [x - reach, x + width + reach]) {
      for (const top of [y - reach, y + height + reach])
        this.corners.push(matrix.transformPoint({ x: left, y: top }));
    }
  }

  #stroke(style: CSSStyleDeclaration, scale: number, opacity: number): Stroke | undefined {
    const paint = this.#paint(style.stroke, opacity * Number(style.strokeOpacity));
    const width = Number.parseFloat(style.strokeWidth) * scale;
    const lengths = (style.strokeDasharray.match(/[\d.]+/g) ?? []).map((length) => Number(length) * scale);
    const dashes = lengths.length % 2 === 1 ? [...lengths, ...lengths] : lengths;
    return paint && width > 0
      ? { ...paint, width, dashes, cap: style.strokeLinecap, join: style.strokeLinejoin }
      : undefined;
  }

  #shape(element: SVGGeometryElement, style: CSSStyleDeclaration, opacity: number): void {
    const matrix = this.#matrixOf(element);
    const scale = scaleOf(style.vectorEffect === "non-scaling-stroke" ? this.#frame : matrix);
    const shape: Shape = {
      segments: segmentsOf(pathData(element), matrix),
      fill:
        element instanceof SVGLineElement
          ? undefined
          : this.#paint(style.fill, opacity * Number(style.fillOpacity)),
      stroke: this.#stroke(style, scale, opacity),
      evenOdd: style.fillRule === "evenodd",
    };
    if (shape.segments.length === 0 || !(shape.fill || shape.stroke) || scaleOf(matrix) === 0) return;
    this.marks.push(shape);
    this.#hold(element.getBBox(), matrix, (shape.stroke?.width ?? 0) / 2 / scaleOf(matrix));
  }

  #border(element: Element, style: CSSStyleDeclaration): void {
    const box = element.getBoundingClientRect();
    const paint = this.#paint(style.borderTopColor, 1);
    const stroke = paint && { ...paint, width: scaleOf(this.#frame), dashes: [], cap: "butt", join: "miter" };
    const path = rectangle(box, Number.parseFloat(style.borderTopLeftRadius));
    this.marks.push({ segments: segmentsOf(path, this.#frame), stroke, evenOdd: false });
    this.#hold(box, this.#frame);
  }

  #runs(element: Element, opacity: number): Run[] {
    const style = getComputedStyle(element);
    const paint =
      element instanceof SVGElement
        ? this.#paint(style.fill, opacity * Number(style.fillOpacity))
        : this.#paint(style.color, opacity);
    const runs: Run[] = [];
    for (const node of element.childNodes) {
      if (node instanceof Element && !node.matches("title")) runs.push(...this.#runs(node, opacity));
      if (node.nodeType !== Node.TEXT_NODE || !paint) continue;
      const text = (node.textContent ?? "").replace(/[\s\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, " ");
      const last = runs.at(-1);
      if (last?.paint === paint) last.text += text;
      else runs.push({ text, paint, bold: Number(style.fontWeight) >= 600 });
    }
    return runs;
  }

  #text(element: Element, box: DOMRect, matrix: DOMMatrix, opacity: number): void {
    const style = getComputedStyle(element);
    const runs = this.#runs(element, opacity);
    if (!runs.some(({ text }) => text.trim())) return;
    // A caption that the screen cuts short would run into the next.
    const seen = element instanceof HTMLElement ? element.clientWidth / element.scrollWidth : 1;
    for (const run of seen < 1 ? runs : []) {
      const letters = [...run.text];
      run.text = `${letters.slice(0, Math.max(0, Math.floor(letters.length * seen) - 1)).join("")}…`;
      box.width = element.clientWidth;
    }
    const size = Number.parseFloat(style.fontSize);
    const anchor = style.textAnchor as Text["anchor"];
    const along = { start: 0, middle: 0.5, end: 1 }[anchor];
    // Few programs besides browsers honour dominant-baseline. In most fonts the baseline is this far below the middle.
    const { x, y } = matrix.transformPoint({
      x: box.x + along * box.width,
      y: box.y + box.height / 2 + 0.35 * size,
    });
    const angle = (Math.atan2(matrix.b, matrix.a) * 180) / Math.PI;
    const monospace = style.fontFamily.includes("monospace");
    this.marks.push({ runs, x, y, anchor, angle, monospace, size: size * scaleOf(matrix) });
    this.#hold(box, matrix);
  }
}

/** An SVG, or an element that holds several, cropped to what it shows. Its own units are kept. */
export function capture(root: Element, title: string): Drawing {
  const svg = root instanceof SVGSVGElement ? root : root.querySelector<SVGSVGElement>("svg:not(.icon)");
  const { marks, corners } = onWhitePaper(() => {
    const reader = new Reader(DOMMatrix.fromMatrix(svg?.getScreenCTM() ?? undefined).inverse());
    // What is drawn on a canvas puts shapes in its place for this moment.
    root.dispatchEvent(new Event("capturestart"));
    reader.read(root);
    root.dispatchEvent(new Event("captureend"));
    return reader;
  });
  const span = (axis: "x" | "y") => {
    const extreme = (pick: typeof Math.min) =>
      corners.reduce((found, corner) => pick(found, corner[axis]), corners[0]?.[axis] ?? 0);
    return [extreme(Math.min) - margin, extreme(Math.max) + margin] as const;
  };
  const [[left, right], [top, bottom]] = [span("x"), span("y")];
  const shifted = (value: number, index: number) => value - (index % 2 === 0 ? left : top);
  return {
    title: title.replace(/[\s\p{Cc}\p{Cs}\uFFFE\uFFFF]+/gu, " "),
    width: right - left,
    height: bottom - top,
    marks: marks.map((mark) =>
      "runs" in mark
        ? { ...mark, x: mark.x - left, y: mark.y - top }
        : {
            ...mark,
            segments: mark.segments.map(([command, ...numbers]) => [command, ...numbers.map(shifted)]),
          },
    ),
  };
}
