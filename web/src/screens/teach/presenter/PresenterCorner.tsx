import { linksAreLocal } from "../../../links/link.ts";
import { namesOf } from "../../../links/offers.ts";
import { registerDialog } from "../../../registry/dialogs.tsx";
import { undo } from "../../../state/changes.ts";
import { canUndo, chrome } from "../../../state/store.ts";
import { Button } from "../../../ui/Button.tsx";
import { Dialog } from "../../../ui/Dialog.tsx";
import { useLegibleFigures } from "../use-legible-figures.ts";
import { clickBack, clickOn, stopPresenting } from "./clicker.ts";
import { codeContents, QrCode } from "./QrCode.tsx";

export const showLargeCode = registerDialog(({ onClose }) => (
  <Dialog title="Open this position" closeKeys={["PageDown", "PageUp", "q"]} onClose={onClose}>
    <QrCode />
    <p class="hint">
      The code holds {namesOf(codeContents())}.
      {linksAreLocal() && " Its link is local: set a public address under Share."}
    </p>
  </Dialog>
));

const backRowPixels = 16.2;

export function PresenterCorner() {
  return chrome.value === "presenter" ? <Corner /> : null;
}

function Corner() {
  useLegibleFigures(backRowPixels);
  return (
    <div class="presenter-corner">
      <button type="button" class="qr-button" title="Enlarge the QR code" onClick={showLargeCode}>
        <QrCode />
      </button>
      {linksAreLocal() && <span class="hint">Local link</span>}
      <div class="presenter-keys">
        <Button icon="back" label="Back" onClick={clickBack} />
        <Button icon="forward" label="On" onClick={clickOn} />
        <Button icon="undo" label="Undo" disabled={!canUndo.value} onClick={undo} />
        <Button icon="close" label="Stop presenting" onClick={stopPresenting} />
      </div>
    </div>
  );
}
