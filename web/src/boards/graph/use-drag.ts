import { useRef, useState } from "preact/hooks";
import type { Point } from "./geometry.ts";

/** Pixels that a pointer may wander in a click. */
export const clickSlack = 6;

export interface Drag {
  vertex: number;
  place: Point;
}

/** Tells a drag of a vertex from a click on it. `handlers` go on the SVG. */
export function useDrag(locate: (event: PointerEvent) => Point, onDrop: (drag: Drag) => unknown) {
  const [drag, setDrag] = useState<Drag>();
  const press = useRef<{ vertex: number; x: number; y: number; moved: boolean }>(undefined);
  const swallowClick = useRef(false);

  return {
    drag,
    grab(vertex: number, event: PointerEvent) {
      if (event.button === 0 && event.isPrimary)
        press.current = { vertex, x: event.clientX, y: event.clientY, moved: false };
    },
    handlers: {
      onPointerDownCapture() {
        swallowClick.current = false;
        // A second finger makes it a pinch.
        press.current = undefined;
        setDrag(undefined);
      },
      onPointerMoveCapture(event: PointerEvent) {
        const pressed = press.current;
        if (!pressed || event.buttons === 0) return;
        pressed.moved ||= Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) > clickSlack;
        if (!pressed.moved) return;
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        setDrag({ vertex: pressed.vertex, place: locate(event) });
      },
      async onPointerUp(event: PointerEvent) {
        const pressed = press.current;
        press.current = undefined;
        if (!pressed?.moved) return;
        swallowClick.current = true;
        await onDrop({ vertex: pressed.vertex, place: locate(event) });
        setDrag(undefined);
      },
      onPointerCancel() {
        press.current = undefined;
        setDrag(undefined);
      },
      onClickCapture(event: MouseEvent) {
        if (swallowClick.current) event.stopPropagation();
        swallowClick.current = false;
      },
    },
  };
}
