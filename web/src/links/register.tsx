import "./links.css";
import { registerDialog } from "../registry/dialogs.tsx";
import { registerKey } from "../registry/keys.ts";
import { registerMenuEntry, registerSlot } from "../registry/registry.ts";
import { Button } from "../ui/Button.tsx";
import { LinkReadingsDialog } from "./LinkReadingsDialog.tsx";
import { downloadPage } from "./page-file.ts";
import { RecentDialog } from "./RecentDialog.tsx";
import { share } from "./share.ts";

function ShareButton() {
  return (
    <Button kind="primary" icon="share" class="share-button" aria-label="Share" onClick={share}>
      Share
    </Button>
  );
}

registerSlot("header", ShareButton, 100);
registerSlot("overlay", LinkReadingsDialog);
registerKey({ keys: ["s"], label: "Share", group: "Page", run: share });
registerMenuEntry({
  group: "position",
  label: "Recent games",
  icon: "history",
  run: registerDialog(RecentDialog),
});
registerMenuEntry({
  group: "page",
  label: "Download for offline use",
  icon: "download",
  run: () => downloadPage(),
});
