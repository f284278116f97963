import type { ComponentChildren } from "preact";

/** A list of controls. The `buttons` that make it longer or shorter stand before it, so they stay under the pointer. */
export function Growing({
  name,
  buttons,
  children,
}: {
  name: string;
  buttons: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <span class="growing">
      <span class="setting">
        {name}
        <span class="stepper">{buttons}</span>
      </span>
      {children}
    </span>
  );
}
