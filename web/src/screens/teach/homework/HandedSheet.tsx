import { sliceView } from "../../../state/store.ts";
import { Button } from "../../../ui/Button.tsx";
import { printPage } from "../../../ui/transfer.ts";
import { handedSheet } from "../slice.ts";
import { Paper } from "./Paper.tsx";

const sheet = sliceView(handedSheet);

export function HandedSheet() {
  if (!sheet.value) return <p class="empty-state">This link holds no exercises.</p>;
  return (
    <div class="teach stack">
      <div class="row sheet-controls">
        <Button icon="print" onClick={printPage}>
          Print
        </Button>
      </div>
      <Paper {...sheet.value} withKey={false} />
    </div>
  );
}
