import { createContext } from "preact";
import { useContext, useEffect, useMemo, useRef, useState } from "preact/hooks";
import {
  distance,
  type Frame,
  frameAround,
  frameAroundGraph,
  keptWithin,
  type Point,
  vertexRadius,
} from "./geometry.ts";

const margin = vertexRadius * 1.6;
/** The least width that is shown while editing, which leaves room to draw in. */
const roomToDraw = 440;
const [closestView, farthestShare] = [160, 3];

/** The least width that is shown otherwise. */
export const LeastView = createContext(280);

interface ViewportOptions {
  /** The middles of bent edges. */
  bulges: Point[];
  byHand: boolean;
  editing: boolean;
}

/**
 * Fits the points into the SVG, until the user zooms or pans. Once `hold` is called the view stays put too, so that
 * nothing jumps under the pointer.
 */
export function useViewport(places: Point[], { bulges, byHand, editing }: ViewportOptions) {
  const svg = useRef<SVGSVGElement>(null);
  const least = useContext(LeastView);
  const [held, setHeld] = useState<{ frame: Frame; editing: boolean }>();
  const [chosen, choose] = useState<{ frame: Frame; of: string }>();
  useEffect(() => {
    const release = () => setHeld(undefined);
    addEventListener("resize", release);
    return () => removeEventListener("resize", release);
  }, []);

  const fitted = frameAroundGraph(places, bulges, vertexRadius * 2.4, editing ? roomToDraw : least);
  const isInside = (frame: Frame, place: Point) =>
    distance(keptWithin(frame, place, margin - 2), place) === 0;
  const holds = byHand && held?.editing === editing && places.every((place) => isInside(held.frame, place));
  // A chosen view outlasts moves and drawing, but not another graph.
  const drawing = useMemo(() => String(places), [places]);
  const isChosen = chosen && (chosen.of === drawing || (byHand && held !== undefined));
  const frame = isChosen ? chosen.frame : holds ? held.frame : fitted;
  /** Gestures come faster than the view is drawn. */
  const latest = useRef(frame);
  latest.current = frame;

  function toBoard(x: number, y: number): Point {
    const point = new DOMPoint(x, y).matrixTransform(svg.current?.getScreenCTM()?.inverse());
    return [point.x, point.y];
  }

  function visible(): Frame {
    const box = svg.current?.getBoundingClientRect();
    return box ? frameAround([toBoard(box.left, box.top), toBoard(box.right, box.bottom)], 0) : frame;
  }

  /** Zooms by a factor, and brings what is at one point of the screen to another. */
  function shift(factor: number, from: Point, to = from): void {
    const box = svg.current?.getBoundingClientRect();
    if (!box) return;
    const unitOf = ({ width, height }: Frame) => Math.max(width / box.width, height / box.height);
    const now = latest.current;
    const [closest, farthest] = [
      closestView / Math.min(box.width, box.height),
      farthestShare * unitOf(fitted),
    ];
    const unit = Math.min(Math.max(unitOf(now) / factor, closest), Math.max(farthest, unitOf(now)));
    const [width, height] = [box.width * unit, box.height * unit];
    const middle = (axis: 0 | 1, before: number, screen: number) =>
      before + (from[axis] - screen) * unitOf(now) - (to[axis] - screen) * unit;
    // Some of the graph stays in view.
    const [x, y] = keptWithin(
      frameAround(
        [
          [fitted.x - width / 3, fitted.y - height / 3],
          [fitted.x + fitted.width + width / 3, fitted.y + fitted.height + height / 3],
        ],
        0,
      ),
      [
        middle(0, now.x + now.width / 2, box.x + box.width / 2),
        middle(1, now.y + now.height / 2, box.y + box.height / 2),
      ],
      margin,
    );
    latest.current = { x: x - width / 2, y: y - height / 2, width, height };
    choose({ frame: latest.current, of: drawing });
  }

  return {
    svg,
    frame,
    fitted,
    isChosen: Boolean(isChosen),
    viewBox: [frame.x, frame.y, frame.width, frame.height].map((value) => value.toFixed(1)).join(" "),
    shift,
    toScreen([x, y]: Point): Point {
      const point = new DOMPoint(x, y).matrixTransform(svg.current?.getScreenCTM() ?? undefined);
      return [point.x, point.y];
    },
    fit() {
      choose(undefined);
      setHeld(undefined);
    },
    hold() {
      if (!isChosen) choose(undefined);
      setHeld({ frame: visible(), editing });
    },
    /** Where a pointer is, kept far enough inside for a vertex to stand there. */
    locate: (event: MouseEvent) => keptWithin(visible(), toBoard(event.clientX, event.clientY), margin),
  };
}

export type Viewport = ReturnType<typeof useViewport>;
