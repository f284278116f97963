// Key bindings. Each one is listed under `?`.
import { chrome, forStudents, screenId, showsGame } from "../state/store.ts";

export interface KeyBinding {
  /** Values of KeyboardEvent.key, letters in lower case; "Space"; prefixed "Mod+" (Ctrl or ⌘) or "Mod+Shift+". */
  keys: string[];
  label: string;
  group: string;
  /** The screens on which it works; all, if left out. */
  screens?: string[] | "with a game";
  /** It reveals or edits, so a link for students leaves it out. */
  notForStudents?: boolean;
  when?(): boolean;
  /** Among bindings of one key that apply, the highest wins. */
  priority?: number;
  /** Left out for a key that a component handles itself. */
  run?(): void;
}

const bindings: KeyBinding[] = [];

export function registerKey(binding: KeyBinding): void {
  bindings.push(binding);
  bindings.sort((a, b) => (b.priority ?? 0) - (a.priority ?? 0));
}

export function screenBindings(): KeyBinding[] {
  return bindings.filter(
    ({ screens, notForStudents }) =>
      (screens === "with a game" ? showsGame.value : (screens?.includes(screenId.value) ?? true)) &&
      !(notForStudents && forStudents.value),
  );
}

/** An embedded page leaves these to the slides around it. */
const slideKeys = /^(Arrow|Page|Space|Home|End|Escape)/;

function nameOf(event: KeyboardEvent): string {
  const key = event.key === " " ? "Space" : event.key.length === 1 ? event.key.toLowerCase() : event.key;
  return event.ctrlKey || event.metaKey ? `Mod+${event.shiftKey ? "Shift+" : ""}${key}` : key;
}

export function isTextField(target: EventTarget | null): boolean {
  const fields = "textarea, [contenteditable=true], input:not([type=radio], [type=checkbox], [type=range])";
  return target instanceof Element && target.matches(fields);
}

function belongsToTarget(key: string, target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false;
  // Where every letter goes into the work, the page's Undo takes over from the field's own.
  if (/^Mod\+(Shift\+)?[zy]$/.test(key) && target.closest("[data-undone-by-page]")) return false;
  if (isTextField(target) || target.closest("dialog, [role=menu]")) return true;
  if (target.matches("select, input")) return !/^(Mod|Page|\?)/.test(key);
  return (key === "Space" || key === "Enter") && target.matches("button, a, summary, [role=button]");
}

export function isSlideKey(event: KeyboardEvent): boolean {
  return slideKeys.test(nameOf(event)) && !belongsToTarget(nameOf(event), event.target);
}

export function handleKey(event: KeyboardEvent): void {
  const key = nameOf(event);
  if (event.defaultPrevented || event.altKey || belongsToTarget(key, event.target)) return;
  if (chrome.value === "embed" && slideKeys.test(key)) return;
  const binding = screenBindings().find(
    ({ keys, run, when }) => run && keys.includes(key) && (when?.() ?? true),
  );
  if (!binding) return;
  event.preventDefault();
  binding.run?.();
}
