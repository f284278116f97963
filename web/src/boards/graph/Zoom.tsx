// The wheel, a drag on a free spot, two fingers and three buttons change which part of a graph is in view.
import { useEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { centreOf, distance, origin, type Point } from "./geometry.ts";
import { clickSlack } from "./use-drag.ts";
import type { Viewport } from "./use-viewport.ts";

const buttonFactor = 1.5;

/** Where the wheel would scroll something, it is left to do that. */
function isInScroller(element: Element | null): boolean {
  if (!element) return window.top !== window;
  const scrolls =
    element.scrollHeight > element.clientHeight + 1 && getComputedStyle(element).overflowY === "auto";
  return scrolls || isInScroller(element.parentElement);
}

function followGestures(svg: SVGSVGElement, viewport: () => Viewport, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  let [mayPan, hasMoved] = [false, false];
  const placeOf = ({ clientX, clientY }: MouseEvent): Point => [clientX, clientY];
  const on = <Name extends keyof SVGSVGElementEventMap>(
    name: Name,
    act: (event: SVGSVGElementEventMap[Name]) => void,
  ) => svg.addEventListener(name, act, { signal, capture: true, passive: false });

  on("wheel", (event) => {
    // A pinch on a touchpad comes as a wheel with Ctrl.
    if (!event.ctrlKey && !event.metaKey && isInScroller(svg.parentElement)) return;
    event.preventDefault();
    const notches = event.deltaY / (event.deltaMode ? 3 : event.ctrlKey ? 25 : 100);
    viewport().shift(1.2 ** -Math.max(-2, Math.min(2, notches)), placeOf(event));
  });
  on("pointerdown", (event) => {
    if (event.isPrimary) {
      pointers.clear();
      hasMoved = false;
      // Until the graph is zoomed or edited, one finger scrolls the page.
      const scrollsPage = event.pointerType === "touch" && getComputedStyle(svg).touchAction !== "none";
      mayPan = !scrollsPage && !(event.target as Element).closest(".vertex");
    }
    if (event.button === 0) pointers.set(event.pointerId, placeOf(event));
  });
  on("pointermove", (event) => {
    const last = pointers.get(event.pointerId);
    if (!last || event.buttons === 0 || !(mayPan || pointers.size > 1)) return;
    if (!hasMoved && distance(last, placeOf(event)) <= clickSlack) return;
    hasMoved = true;
    svg.setPointerCapture(event.pointerId);
    const before = [...pointers.values()];
    const after = [...pointers.set(event.pointerId, placeOf(event)).values()];
    const spread = ([first = origin, second]: Point[]) => (second && distance(first, second)) || 1;
    viewport().shift(spread(after) / spread(before), centreOf(before), centreOf(after));
  });
  for (const name of ["pointerup", "pointercancel"] as const)
    on(name, (event) => pointers.delete(event.pointerId));
  on("click", (event) => {
    if (hasMoved) event.stopImmediatePropagation();
    hasMoved = false;
  });
  // The keyboard may reach a move that is out of view. On the SVG itself, this listener would make it take the focus.
  svg.parentElement?.addEventListener(
    "focusin",
    ({ target }) => {
      if (!(target as Element).matches(".zoomed :focus-visible")) return;
      const [view, place] = [svg.getBoundingClientRect(), middleOf(target as Element)];
      const isInView =
        place[0] > view.left && place[0] < view.right && place[1] > view.top && place[1] < view.bottom;
      if (!isInView) viewport().shift(1, place, middleOf(svg));
    },
    { signal },
  );
}

function middleOf(element?: Element | null): Point {
  const { x = 0, y = 0, width = 0, height = 0 } = element?.getBoundingClientRect() ?? {};
  return [x + width / 2, y + height / 2];
}

export function Zoom({ viewport }: { viewport: Viewport }) {
  const latest = useRef(viewport);
  latest.current = viewport;
  useEffect(() => {
    const ending = new AbortController();
    if (viewport.svg.current) followGestures(viewport.svg.current, () => latest.current, ending.signal);
    return () => ending.abort();
  }, []);
  const zoom = (factor: number) => () =>
    viewport.shift(factor, middleOf(viewport.svg.current?.parentElement));
  return (
    <div class="zoom">
      <Button icon="fullscreen" label="Zoom to fit" disabled={!viewport.isChosen} onClick={viewport.fit} />
      <Button icon="plus" label="Zoom in" onClick={zoom(buttonFactor)} />
      <Button icon="minus" label="Zoom out" onClick={zoom(1 / buttonFactor)} />
    </div>
  );
}
