import { useLayoutEffect, useRef } from "preact/hooks";

/** Keeps an element as tall as it last was while its content is on the way, so that nothing below it jumps. */
export function useSteadyHeight(isWaiting: boolean) {
  const element = useRef<HTMLElement>(null);
  const settled = useRef(0);
  useLayoutEffect(() => {
    if (!element.current) return;
    element.current.style.minHeight = isWaiting ? `${settled.current}px` : "";
    if (!isWaiting) settled.current = element.current.offsetHeight;
  });
  return element;
}
