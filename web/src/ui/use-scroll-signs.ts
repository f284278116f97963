import { useLayoutEffect, useRef } from "preact/hooks";

/** Pixels that may be out of sight with nothing in them. */
const slack = 3;

function mark(element: HTMLElement): void {
  const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
  const hidden = {
    left: scrollLeft,
    right: scrollWidth - clientWidth - scrollLeft,
    top: scrollTop,
    bottom: scrollHeight - clientHeight - scrollTop,
  };
  const sides = Object.entries(hidden).flatMap(([side, length]) => (length > slack ? side : []));
  if (sides.length > 0) element.dataset.more = sides.join(" ");
  else delete element.dataset.more;
}

/** A ref for an element that scrolls. It fades out on each side where there is more, since a scroll bar may not show. */
export function useScrollSigns<Scroller extends HTMLElement = HTMLDivElement>() {
  const scroller = useRef<Scroller>(null);
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    const update = () => mark(element);
    const sizes = new ResizeObserver(update);
    function watchSizes() {
      sizes.disconnect();
      for (const part of [element, ...(element?.children ?? [])]) if (part) sizes.observe(part);
    }
    const children = new MutationObserver(watchSizes);
    children.observe(element, { childList: true });
    watchSizes();
    element.addEventListener("scroll", update);
    return () => {
      sizes.disconnect();
      children.disconnect();
      element.removeEventListener("scroll", update);
    };
  }, []);
  return scroller;
}
