import type { ComponentChildren } from "preact";
import { useScrollSigns } from "../ui/use-scroll-signs.ts";

/** Around a board's SVG, which on a phone may be larger than its frame. */
export function BoardScroll({ children }: { children: ComponentChildren }) {
  return (
    <div class="board-scroll" ref={useScrollSigns()}>
      {children}
    </div>
  );
}
