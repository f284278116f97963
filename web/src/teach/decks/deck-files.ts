import { ask, refusalOf } from "../../solver/solver.ts";
import { tellRefusal } from "../../ui/notices.tsx";
import { base64Of, download } from "../../ui/transfer.ts";
import { type Deck, deckIn, readDeckCall, titleOf, writeDeckCall } from "./deck.ts";
import { chooseDeck, editDeck } from "./library.ts";

const mostBytes = 8 << 20;

export async function saveDeckFile(deck: Deck): Promise<void> {
  const { text } = await ask(writeDeckCall, deck);
  download(
    `${titleOf(deck)
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .slice(0, 60)}.deck.txt`,
    text,
  );
}

/** It becomes a new deck of the user's own. */
export async function openDeckFile(file: File): Promise<void> {
  if (file.size > mostBytes) return tellRefusal({ reason: `${file.name}: a deck may be at most 4 MB long.` });
  try {
    const read = await ask(readDeckCall, { base64: await base64Of(file) });
    chooseDeck(deckIn(read) ?? read);
    editDeck(() => ({}));
  } catch (fault) {
    const { line, column, reason } = refusalOf(fault);
    tellRefusal({ reason: `${file.name}${line ? `, line ${line}, column ${column}` : ""}: ${reason}` });
  }
}
