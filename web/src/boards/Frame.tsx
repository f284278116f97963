import type { ComponentChildren } from "preact";
import { BoardScroll } from "./BoardScroll.tsx";
import { fingerRoom } from "./finger-room.ts";

interface FrameProps {
  /** The board's own CSS class. */
  look: string;
  label: string;
  width: number;
  height: number;
  /** How far apart its nearest targets are. */
  pitch: number;
  compact: boolean;
  children: ComponentChildren;
}

/** A board's SVG, for a drawing from (0, 0). It grows to fill its room, unless it is tiny. */
export function Frame({ look, label, width, height, pitch, compact, children }: FrameProps) {
  const [margin, leastWidth, leastHeight] = compact ? [4, 200, 140] : [24, 280, 200];
  const outer = {
    width: Math.max(width + margin, leastWidth),
    height: Math.max(height + margin, leastHeight),
  };
  return (
    <BoardScroll>
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be drawn in */}
      <svg
        class={`board ${look}`}
        viewBox={`${(width - outer.width) / 2} ${(height - outer.height) / 2} ${outer.width} ${outer.height}`}
        style={fingerRoom(outer, pitch)}
        role="group"
        aria-label={label}
      >
        {children}
      </svg>
    </BoardScroll>
  );
}
