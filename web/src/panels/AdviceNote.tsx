import "./advice.css";
import type { Advice } from "../solver/protocol.ts";
import { Button } from "../ui/Button.tsx";

/** A guess at why a rule has no verdict. Without `onMend` it offers no change. */
export function AdviceNote({ advice, onMend }: { advice: Advice; onMend?(text: string): unknown }) {
  return (
    <div class="notice advice" role="status">
      <span>{advice.words}</span>
      {advice.mended && onMend && (
        <Button once onClick={() => onMend(advice.mended)}>
          Add <code>{advice.condition}</code>
        </Button>
      )}
    </div>
  );
}
