import { useRef, useState } from "preact/hooks";
import { Button } from "./Button.tsx";
import { copyText } from "./transfer.ts";

interface CopyFieldProps {
  label: string;
  text: string;
  rows?: number;
  /** For one that is not the main thing on its screen. */
  quiet?: boolean;
}

/** Text to take away. Without a clipboard, the button selects it instead. */
export function CopyField({ label, text, rows = 1, quiet }: CopyFieldProps) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [tried, setTried] = useState<{ text: string; copied: boolean }>();
  const copied = tried?.text === text ? tried.copied : undefined;

  async function copy() {
    const done = await copyText(text);
    if (!done) field.current?.select();
    setTried({ text, copied: done });
  }

  return (
    <div class="copy-field">
      <textarea ref={field} class="notation" aria-label={label} rows={rows} readOnly value={text} />
      <Button
        kind={quiet ? "plain" : "primary"}
        disabled={!text}
        icon={copied ? "check" : "copy"}
        onClick={copy}
      >
        {copied ? "Copied" : "Copy"}
      </Button>
      <p class="hint" role="status">
        {copied === false && "The clipboard is not available here. The text is selected: copy it yourself."}
      </p>
    </div>
  );
}
