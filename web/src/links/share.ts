import { registerDialog } from "../registry/dialogs.tsx";
import { note } from "../state/store.ts";
import type { Offer } from "./offers.ts";
import { ShareDialog } from "./ShareDialog.tsx";

const openDialog = registerDialog(ShareDialog);

export function shareAs(offer?: Offer): void {
  note({ wantedOffer: offer?.title ?? "" });
  openDialog();
}

export const share = () => shareAs();
