import type { ComponentProps } from "preact";
import { Icon } from "./Icon.tsx";
import type { IconName } from "./icons.ts";

type ButtonProps = ComponentProps<"button"> & {
  kind?: "plain" | "primary" | "quiet";
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
};

export function Button({ kind, icon, label, children, class: extra, ...rest }: ButtonProps) {
  const classes = [
    "button",
    kind ?? (children ? "plain" : "quiet"),
    children ? "" : "icon-only",
    extra ?? "",
  ];
  return (
    <button type="button" class={classes.join(" ")} aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children && <span>{children}</span>}
    </button>
  );
}
