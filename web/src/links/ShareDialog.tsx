import { useState } from "preact/hooks";
import { Slot } from "../shell/Slot.tsx";
import { useAnswer } from "../solver/use-answer.ts";
import { description } from "../store/game.ts";
import { writeStored } from "../store/storage.ts";
import { Reveal, reveal } from "../store/view.ts";
import { CopyField } from "../ui/CopyField.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { fragmentOf, isWebAddress, linkBase, linksAreLocal, publicAddress, typedFragment } from "./link.ts";
import { currentState } from "./state.ts";

const longestChatMessage = 2000;

function PublicAddress() {
  const address = publicAddress.value;
  const isBad = address !== "" && !isWebAddress(address);
  return (
    <label class="field">
      <span>Public address of this page</span>
      <input
        type="url"
        placeholder="https://example.org/nimlab/"
        aria-invalid={isBad}
        value={address}
        onInput={({ currentTarget: { value } }) => {
          publicAddress.value = value.trim();
          writeStored("public-address", publicAddress.value);
        }}
      />
      {isBad && <span class="hint error-text">An address starts with https:// or http://.</span>}
    </label>
  );
}

export function ShareDialog({ onClose }: { onClose(): void }) {
  const [hide, setHide] = useState(reveal.value < Reveal.why);
  const [askAddress] = useState(linksAreLocal() || publicAddress.value !== "");
  const stage = hide ? (reveal.value < Reveal.why ? reveal.value : Reveal.nothing) : undefined;
  const state = { ...currentState(), reveal: stage };
  const { answer, refusal } = useAnswer(JSON.stringify(state), () => fragmentOf(state));
  const link = answer ? `${linkBase()}#${answer}` : "";
  const position = description.value?.position ?? "";

  return (
    <Dialog title="Share" onClose={onClose}>
      <p class="hint">
        The link holds all that you see: the position, its layout, the moves and the players.
      </p>
      {refusal ? (
        <p class="error-text">{refusal.reason}</p>
      ) : (
        <CopyField label="Share link" text={link} rows={3} />
      )}
      {link.length > longestChatMessage && (
        <p class="hint">It is {link.length} characters long, and some chat programs will cut it off.</p>
      )}
      <label class="row">
        <input type="checkbox" checked={hide} onChange={() => setHide(!hide)} />
        Open with the answers hidden
      </label>
      {linksAreLocal() && (
        <p class="notice">
          <Icon name="warning" />
          This link is local: it works only on this computer. To send it to others, give a public address.
        </p>
      )}
      {askAddress && <PublicAddress />}
      {!hide && !state.screen && position.length <= 120 && (
        <div class="field">
          <span>The position alone, as anyone can type it</span>
          <CopyField label="Typed link" text={`${linkBase()}#${typedFragment(position)}`} rows={2} quiet />
        </div>
      )}
      <Slot name="share" />
    </Dialog>
  );
}
