/** Spread on an SVG element to make it a button for mouse, touch, keyboard and screen readers. */
export function pressable(label: string, press: (() => void) | undefined) {
  if (!press) return {};
  return {
    role: "button" as const,
    tabindex: 0,
    "aria-label": label,
    onClick: press,
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      press();
    },
  };
}
