// The ways from the other screens to Write.
import { batch } from "@preact/signals";
import { ask, refusalOf } from "../solver/solver.ts";
import { tellRefusal } from "../state/notices.ts";
import { edit } from "../state/slices.ts";
import { dispatch, note, work } from "../state/store.ts";
import { openGameOf, shelfOf, textOf, withGameText } from "../state/written-games.ts";

export function writeGame(): void {
  batch(() => {
    note({ dialog: null });
    dispatch({ type: "screen chosen", screen: "write" });
  });
}

/** The text that the position came from has its comments and its lines, so that is better than a new one. */
async function sourceOf(position: string): Promise<string> {
  const now = work.peek();
  for (const form of [openGameOf(now), ...shelfOf(now).slice(0, 20)]) {
    const reading = await ask("read-game", { text: textOf(form) ?? "" }).catch(() => undefined);
    if (reading?.position === position) return reading.text;
  }
  return (await ask("read-game", { text: position, layOut: true })).text;
}

export function editRule(position: string): Promise<void> {
  return sourceOf(position).then(
    (text) => dispatch(edit((work) => ({ ...withGameText(work, text), screen: "write" }))),
    (fault) => tellRefusal(refusalOf(fault)),
  );
}
