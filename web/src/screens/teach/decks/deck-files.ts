import { ask, refusalOf } from "../../../solver/solver.ts";
import { type Deck, deckIn, titleOf } from "../../../state/deck.ts";
import { tellRefusal } from "../../../state/notices.ts";
import { base64Of, download, fileNameOf } from "../../../ui/transfer.ts";
import { noteFiled, writeDeck } from "./library.ts";

const mostBytes = 8 << 20;

export async function saveDeckFile(deck: Deck): Promise<void> {
  const { text } = await ask("write-deck", deck);
  download(`${fileNameOf(titleOf(deck))}.deck.txt`, text);
  noteFiled(deck);
}

/** It becomes a new deck of the user's own. */
export async function openDeckFile(file: File): Promise<void> {
  if (file.size > mostBytes) return tellRefusal({ reason: `${file.name}: a deck may be at most 4 MB long.` });
  try {
    const read = await ask("read-deck", { base64: await base64Of(file) });
    writeDeck(deckIn(read) ?? read);
    noteFiled(read);
  } catch (fault) {
    const { line, column, reason } = refusalOf(fault);
    tellRefusal({ reason: `${file.name}${line ? `, line ${line}, column ${column}` : ""}: ${reason}` });
  }
}
