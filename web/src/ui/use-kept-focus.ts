import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

const buttons = "button, [role=button]";

/**
 * A move takes its own button away. If it was made by keyboard, the focus then goes to a button that is left, or waits
 * on the element until there is one. Spread the result on that element.
 */
export function useKeptFocus<Root extends HTMLElement>() {
  const root = useRef<Root>(null);
  const place = useRef<number>(undefined);
  useEffect(() => {
    const forget = () => {
      place.current = undefined;
    };
    addEventListener("pointerdown", forget);
    return () => removeEventListener("pointerdown", forget);
  }, []);
  const all = () => [...(root.current?.querySelectorAll<HTMLElement>(buttons) ?? [])];
  useLayoutEffect(() => {
    const active = document.activeElement;
    if (place.current === undefined || !root.current || active?.matches(buttons)) return;
    if (active !== document.body && !root.current.contains(active)) return;
    const left = all().filter((button) => !button.closest(".board-tools, .folded-tools, .zoom"));
    (left[Math.min(place.current, left.length - 1)] ?? root.current).focus({ preventScroll: true });
  });
  return {
    ref: root,
    tabindex: -1,
    onKeyDownCapture({ key, target }: KeyboardEvent) {
      const pressed = all().indexOf(target as HTMLElement);
      const isPress = (key === "Enter" || key === " ") && pressed >= 0;
      if (isPress || target !== root.current) place.current = isPress ? pressed : undefined;
    },
  };
}
