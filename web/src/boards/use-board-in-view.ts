import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { description } from "../state/changes.ts";
import { openings, typedPosition } from "../state/store.ts";

/** On a phone a game is chosen far below its board. This scrolls back to the board, but not while its position is typed. */
export function useBoardInView(boards: RefObject<HTMLElement | null>): void {
  const games = description.value?.terms.map(({ game }) => game).join() ?? "";
  const isTyping = typedPosition.value !== null;
  const shown = useRef<{ opening: number; games: string }>(undefined);
  useEffect(() => {
    const [before, opening] = [shown.current, openings.value];
    if (isTyping || (before?.opening === opening && before.games === games)) return;
    shown.current = { opening, games };
    boards.current?.closest("main")?.scrollTo({ top: 0 });
    const isAdded = before?.opening === opening && games.startsWith(before.games);
    if (isAdded) boards.current?.querySelector(".term:last-child")?.scrollIntoView({ block: "nearest" });
  }, [openings.value, games, isTyping]);
}
