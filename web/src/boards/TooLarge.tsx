import { shortened } from "../ui/words.ts";
import type { BoardProps } from "./board.ts";

export function TooLarge({ term }: Pick<BoardProps, "term">) {
  return (
    <div class="empty-state unmarked">
      <code>{shortened(term.caption, 80)}</code>
      <p>This is too large to draw. Play it from the list of moves.</p>
    </div>
  );
}
