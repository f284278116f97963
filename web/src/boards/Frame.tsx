import type { ComponentChildren } from "preact";

interface FrameProps {
  /** The board's own CSS class. */
  look: string;
  label: string;
  width: number;
  height: number;
  children: ComponentChildren;
}

/** A board's SVG, for a drawing from (0, 0). A small drawing is centred rather than blown up. */
export function Frame({ look, label, width, height, children }: FrameProps) {
  const [padX, padY] = [Math.max(24, 440 - width) / 2, Math.max(24, 320 - height) / 2];
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be drawn in
    <svg
      class={`board ${look}`}
      viewBox={`${-padX} ${-padY} ${width + 2 * padX} ${height + 2 * padY}`}
      role="group"
      aria-label={label}
    >
      {children}
    </svg>
  );
}
