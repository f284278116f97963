// Which part of the picture is in view. The wheel, a drag, two fingers and the buttons change it.
import { select } from "d3-selection";
import { type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

/** States each way. */
export const extent = 1000;
const leastSpan = 8;

/** The states from (x, y) on, `span` of them each way. */
export interface View {
  x: number;
  y: number;
  span: number;
}

/** For a square of this side in an SVG's units, whose first state is at the bottom left. */
export function useView(side: number, firstSpan: number) {
  const surface = useRef<SVGGElement>(null);
  const [view, setView] = useState<View>({ x: 0, y: 0, span: firstSpan });
  const behaviour = useMemo(() => {
    const whole: [[number, number], [number, number]] = [
      [0, 0],
      [side, side],
    ];
    return (
      zoom<SVGGElement, unknown>()
        .extent(whole)
        .translateExtent(whole)
        .scaleExtent([1, extent / leastSpan])
        .clickDistance(4)
        // One finger scrolls the page.
        .filter((event: MouseEvent & TouchEvent) =>
          event.type === "touchstart" ? event.touches.length > 1 : !event.button && event.type !== "dblclick",
        )
        .on("zoom", ({ transform: { k, x, y } }: { transform: ZoomTransform }) => {
          const span = extent / k;
          const snapped = (value: number) => Math.max(0, Math.round(value * 1e6) / 1e6);
          setView({
            x: snapped((-x / side) * span),
            y: snapped(extent - span + (y / side) * span),
            span: snapped(span),
          });
        })
    );
  }, [side]);

  function show(wanted: View): void {
    if (!surface.current) return;
    const span = Math.min(extent, Math.max(leastSpan, wanted.span));
    const [x, y] = [wanted.x, wanted.y].map((corner) => Math.min(extent - span, Math.max(0, corner))) as [
      number,
      number,
    ];
    const transform = zoomIdentity
      .translate((-x / span) * side, ((y + span - extent) / span) * side)
      .scale(extent / span);
    select(surface.current).call(behaviour.transform, transform);
  }

  useLayoutEffect(() => {
    if (surface.current) select(surface.current).call(behaviour);
    show(view);
  }, [behaviour]);
  return { surface, view, show };
}
