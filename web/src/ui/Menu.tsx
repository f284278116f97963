import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./Button.tsx";
import { Icon } from "./Icon.tsx";
import type { IconName } from "./icons.ts";

export interface MenuItem {
  label: string;
  icon?: IconName;
  run(): void;
}

interface MenuProps {
  label: string;
  icon?: IconName;
  iconOnly?: boolean;
  groups: MenuItem[][];
}

export function Menu({ label, icon, iconOnly, groups }: MenuProps) {
  const [isOpen, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const items = () => [...(root.current?.querySelectorAll<HTMLElement>("[role=menuitem]") ?? [])];

  useLayoutEffect(() => items()[0]?.focus(), [isOpen]);
  useEffect(() => {
    const closeIfOutside = (event: Event) => root.current?.contains(event.target as Node) || setOpen(false);
    addEventListener("pointerdown", closeIfOutside);
    return () => removeEventListener("pointerdown", closeIfOutside);
  }, []);

  function close() {
    root.current?.querySelector("button")?.focus();
    setOpen(false);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape" || event.key === "Tab") return close();
    const all = items();
    const at = all.indexOf(event.target as HTMLElement);
    const to = { ArrowDown: (at + 1) % all.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    all.at(to)?.focus();
  }

  return (
    <div class="menu" ref={root}>
      <Button
        icon={icon}
        label={iconOnly ? label : undefined}
        aria-haspopup="menu"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        {!iconOnly && label}
      </Button>
      {isOpen && (
        <div role="menu" aria-label={label} onKeyDown={onKeyDown}>
          {groups.flatMap((group) =>
            group.map((item, index) => (
              <button
                key={item.label}
                type="button"
                role="menuitem"
                class={index === 0 ? "starts-group" : undefined}
                onClick={() => {
                  close();
                  item.run();
                }}
              >
                {item.icon ? <Icon name={item.icon} /> : <span class="icon" />}
                {item.label}
              </button>
            )),
          )}
        </div>
      )}
    </div>
  );
}
