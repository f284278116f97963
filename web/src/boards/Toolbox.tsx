import "./tools.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { useScrollSigns } from "../ui/use-scroll-signs.ts";

/** The boards' tools, which take no room from them as they change. With a `fold` they wait behind a button of that name. */
export function Toolbox({ fold, children }: { fold?: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  const tools = (
    <div class="board-tools" ref={useScrollSigns()} hidden={Boolean(fold) && !isOpen}>
      {children}
    </div>
  );
  if (!fold) return tools;
  return (
    <div class="folded-tools">
      <Button
        kind="plain"
        icon={isOpen ? "close" : "edit"}
        label={fold}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      />
      {tools}
    </div>
  );
}
