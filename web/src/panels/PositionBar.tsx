import { useEffect, useRef, useState } from "preact/hooks";
import { finishSetting } from "../answers/move-loop.ts";
import { bringText } from "../graph-files/bring.ts";
import type { Description, Refusal } from "../solver/protocol.ts";
import { description, keptLayouts, open, scene } from "../state/changes.ts";
import { note, typedPosition } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";

const pauseMs = 350;
const contextLength = 24;
let sitting = 0;

async function apply(text: string): Promise<void> {
  const isUnchanged = text.trim() === description.peek()?.position;
  const refusal = isUnchanged
    ? null
    : await open(text, { merge: `typing ${sitting}`, layoutsFor: keptLayouts });
  if (typedPosition.peek()?.text !== text) return;
  const isTyping = document.activeElement?.id === "position";
  note({ typedPosition: refusal ? { text, refusal } : isTyping ? { text } : null });
}

function MarkedError({
  text,
  refusal: { reason, line, column, length },
}: {
  text: string;
  refusal: Refusal;
}) {
  const characters = [...(text.split("\n")[line - 1] ?? "")];
  const [from, to] = [column - 1, column - 1 + Math.min(Math.max(1, length), 2 * contextLength)];
  const cut = (start: number, end: number) => characters.slice(Math.max(0, start), end).join("");
  return (
    <>
      {column > 0 && (
        <code>
          {from > contextLength && "…"}
          {cut(from - contextLength, from)}
          <mark>{cut(from, to) || " "}</mark>
          {cut(to, to + contextLength)}
          {characters.length > to + contextLength && "…"}
        </code>
      )}
      <span>{reason}</span>
    </>
  );
}

export function PositionBar() {
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const typed = typedPosition.value;
  const refusal = typed?.refusal;

  // A move or an edit made elsewhere takes the bar back.
  const seen = useRef(scene.value);
  useEffect(() => {
    const changed = seen.current !== scene.value;
    seen.current = scene.value;
    if (changed && document.activeElement?.id !== "position") note({ typedPosition: null });
  }, [scene.value]);

  async function finish(): Promise<void> {
    clearTimeout(timer.current);
    const pending = typedPosition.peek();
    if (pending && timer.current !== undefined) await apply(pending.text);
    timer.current = undefined;
    if (typedPosition.peek()?.text === pending?.text && !typedPosition.peek()?.refusal)
      note({ typedPosition: null });
    sitting += 1;
  }

  function onInput(text: string): void {
    note({ typedPosition: { text } });
    clearTimeout(timer.current);
    timer.current = setTimeout(apply, pauseMs, text);
  }

  function onPaste(event: ClipboardEvent): void {
    const { selectionStart, selectionEnd, value } = event.currentTarget as HTMLInputElement;
    const text = event.clipboardData?.getData("text");
    if (!text || selectionStart !== 0 || selectionEnd !== value.length) return;
    event.preventDefault();
    clearTimeout(timer.current);
    timer.current = undefined;
    note({ typedPosition: null });
    bringText(text);
  }

  return (
    <div class="position-bar">
      <div id="position-error" role="alert">
        {refusal && <MarkedError text={typed.text} refusal={refusal} />}
      </div>
      <label for="position" class="eyebrow">
        Position
      </label>
      <input
        id="position"
        class="notation"
        placeholder="nim(3,5,7)"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="go"
        aria-invalid={Boolean(refusal)}
        aria-describedby="position-error"
        value={typed?.text ?? description.value?.position ?? ""}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
        onPaste={onPaste}
        onBlur={finish}
        onKeyDown={(event) => {
          if (event.key === "Enter") finish().then(finishSetting);
          if (event.key !== "Escape") return;
          note({ typedPosition: null });
          event.currentTarget.blur();
        }}
      />
    </div>
  );
}

/** The bar where nothing may be edited. A written game's text is code, which shows only to those who ask. */
export function FixedPosition({ description: { position, terms } }: { description: Description }) {
  const [isAsked, setAsked] = useState(false);
  if (!isAsked && terms.some(({ written }) => written)) {
    return (
      <p class="row">
        <Button kind="quiet" icon="code" onClick={() => setAsked(true)}>
          Show how this game is written
        </Button>
      </p>
    );
  }
  return (
    <div class="position-bar">
      <label for="position" class="eyebrow">
        Position
      </label>
      <input id="position" class="notation" readOnly value={position} />
    </div>
  );
}
