import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button.tsx";

interface DialogProps {
  title: string;
  wide?: boolean;
  /** Values of KeyboardEvent.key that close it, besides Escape. */
  closeKeys?: string[];
  onClose(): void;
  children: ComponentChildren;
}

/** A dialog stays this long after a choice, or the second half of a double click would play a move. */
export const lingering = 300;

/** Modal for as long as it is mounted. */
export function Dialog({ title, wide, closeKeys, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Left alone, the focus would start on Close.
    if (!element?.querySelector("[autofocus]")) element?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class={wide ? "dialog wide" : "dialog"}
      tabindex={-1}
      aria-labelledby={heading}
      onCancel={onClose}
      onKeyDown={(event) => {
        if (!closeKeys?.includes(event.key)) return;
        event.preventDefault();
        onClose();
      }}
      onPointerDown={(event) => event.target === event.currentTarget && onClose()}
    >
      <div class="dialog-title">
        <h2 id={heading}>{title}</h2>
        <Button icon="close" label="Close" onClick={onClose} />
      </div>
      <div class="dialog-body stack">{children}</div>
    </dialog>
  );
}
