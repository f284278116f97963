import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useScrollSigns } from "../ui/use-scroll-signs.ts";

/** Around a board's SVG, which on a phone may be larger than its frame. It opens on the piece that moves, if there is one. */
export function BoardScroll({ children }: { children: ComponentChildren }) {
  const scroller = useScrollSigns();
  useLayoutEffect(() => {
    const piece = scroller.current?.querySelector(".queen, .pawn")?.getBoundingClientRect();
    const view = piece && scroller.current?.getBoundingClientRect();
    if (!piece || !view) return;
    scroller.current?.scrollBy(
      piece.right + piece.width * 2 - view.right,
      piece.bottom + piece.height * 2 - view.bottom,
    );
  }, []);
  return (
    <div class="board-scroll" ref={scroller}>
      {children}
    </div>
  );
}
