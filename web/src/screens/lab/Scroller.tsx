import type { ComponentChildren } from "preact";
import { Icon } from "../../ui/Icon.tsx";
import { useScrollSigns } from "../../ui/use-scroll-signs.ts";

interface ScrollerProps {
  label: string;
  look?: string;
  children: ComponentChildren;
}

/** A table may be cut between two columns, where fading would not show, so an arrow says that there is more. */
export function Scroller({ label, look, children }: ScrollerProps) {
  return (
    <div class="lab-scroller">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section ref={useScrollSigns<HTMLElement>()} class={look} aria-label={label} tabIndex={0}>
        {children}
      </section>
      <span class="lab-more right">
        <Icon name="forward" />
      </span>
      <span class="lab-more bottom">
        <Icon name="forward" />
      </span>
    </div>
  );
}
