// The games last worked on, for when a tab has been closed. Each tab rewrites only its own entries.

import type { PageState } from "../state/fields.ts";
import { readStored, writeStored } from "../state/storage.ts";

export interface Recent {
  id: string;
  time: number;
  state: PageState & { position: string };
}

export const recentKey = "recent-2";
const mostGames = 30;
/** In characters. Games above the first size share the second, so that they leave storage to the decks. */
const [smallState, roomForLarge] = [30_000, 1_200_000];

export function recentGames(): Recent[] {
  const stored = readStored(recentKey);
  return Array.isArray(stored) ? stored.filter((entry) => typeof entry?.state?.position === "string") : [];
}

/** The latest, and as many older drawings, which a look through some examples must not push out. */
function keptOf(games: Recent[]): Recent[] {
  const drawings = games.slice(mostGames).filter(({ state }) => state.layout);
  let room = roomForLarge;
  return [...games.slice(0, mostGames), ...drawings.slice(0, mostGames)].filter(({ state }) => {
    const { length } = JSON.stringify(state);
    if (length > Math.max(smallState, room)) return false;
    room -= length > smallState ? length : 0;
    return true;
  });
}

/** False if the game is too large to keep. */
export function remember(
  id: string,
  { position = "", history, lines, line, layout, seats, reveal }: PageState,
): boolean {
  const state = { position, history, lines, line, layout, seats, reveal };
  const text = JSON.stringify(state);
  if (text.length > roomForLarge) return false;
  const games = recentGames();
  // A game that was opened from here keeps its own entry, so that what is then done to it cannot overwrite it.
  const entry = { id, ...games.find((game) => JSON.stringify(game.state) === text), time: Date.now(), state };
  writeStored(recentKey, keptOf([entry, ...games.filter((game) => game.id !== entry.id)]));
  return true;
}
