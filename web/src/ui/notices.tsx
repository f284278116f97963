// Passing messages: toasts for everyone, and announcements for screen readers.
import { signal } from "@preact/signals";
import { Button } from "./Button.tsx";

interface Toast {
  text: string;
  /** An error stays until it is dismissed or replaced. */
  error?: boolean;
  action?: { label: string; run(): void };
}

const toastMs = 6000;
const showing = signal<Toast | null>(null);
const announcement = signal("");

export function dismissToast(): void {
  showing.value = null;
}

export function toast(text: string, options: Omit<Toast, "text"> = {}): void {
  const made = { text, ...options };
  showing.value = made;
  if (!options.error) setTimeout(() => showing.peek() === made && dismissToast(), toastMs);
}

export function announce(text: string): void {
  announcement.value = text;
}

export function Notices() {
  const { text, error, action } = showing.value ?? {};
  return (
    <>
      <div id="announcer" class="visually-hidden" aria-live="polite" aria-atomic="true">
        {announcement.value}
      </div>
      <div id="toast" role="status">
        {text && (
          <div class={error ? "toast error" : "toast"}>
            <span>{text}</span>
            {action && (
              <Button
                onClick={() => {
                  dismissToast();
                  action.run();
                }}
              >
                {action.label}
              </Button>
            )}
            <Button icon="close" label="Dismiss" onClick={dismissToast} />
          </div>
        )}
      </div>
    </>
  );
}

/** For the result of a change to the store. */
export function tellRefusal(refusal: { reason: string } | null): void {
  if (refusal) toast(refusal.reason, { error: true });
}
