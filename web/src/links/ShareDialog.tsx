import { useState } from "preact/hooks";
import { refusalOf } from "../solver/solver.ts";
import { useAnswer } from "../solver/use-answer.ts";
import { description } from "../state/changes.ts";
import type { PageState } from "../state/fields.ts";
import { tellRefusal } from "../state/notices.ts";
import { Reveal } from "../state/reveal.ts";
import { forStudents, note, passingPart, reveal, settings, work } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";
import { CopyField } from "../ui/CopyField.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { fragmentOf, linkBase, linksAreLocal, typedFragment } from "./link.ts";
import { namesOf, type Offer, offersFor, stateOf } from "./offers.ts";
import { PublicAddress } from "./PublicAddress.tsx";
import { downloadPage } from "./page-file.ts";

const wantedOffer = passingPart("wantedOffer");
const longestChatMessage = 2000;
const longestTypedPosition = 120;

function frameFor(link: string): string {
  const source = link.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<iframe src="${source}" title="nimlab" width="900" height="560" style="border:0;max-width:100%"></iframe>`;
}

function LinkField({ label, state }: { label: string; state: PageState }) {
  const { answer, refusal } = useAnswer(JSON.stringify(state), () => fragmentOf(state));
  if (refusal) return <p class="error-text">{refusal.reason}</p>;
  const link = answer ? `${linkBase()}#${answer}` : "";
  if (state.chrome === "embed")
    return <CopyField label={label} text={link && frameFor(link)} rows={3} quiet />;
  return (
    <>
      <CopyField label={label} text={link} rows={2} quiet={linksAreLocal()} />
      {link.length > longestChatMessage && (
        <p class="hint">It is {link.length} characters long, and some chat programs will cut it off.</p>
      )}
    </>
  );
}

function Offered({ offer }: { offer: Offer }) {
  const isHiddenHere = reveal.value < Reveal.why;
  const [hide, setHide] = useState(isHiddenHere);
  const [embed, setEmbed] = useState(false);
  const contents = offer.contents(
    work.value,
    hide ? (isHiddenHere ? reveal.value : Reveal.nothing) : undefined,
  );
  if (typeof contents === "string") return <p class="hint">{contents}</p>;
  const state = stateOf(contents);
  const isBoard = !state.screen;
  const typed = description.value?.typed;
  const save = () =>
    fragmentOf(state).then(
      (start) => downloadPage(`nimlab-${offer.noun}.html`, start),
      (fault) => tellRefusal(refusalOf(fault)),
    );
  return (
    <>
      <p class="link-contents">
        The link holds {namesOf(contents)}. {offer.hint}
      </p>
      {offer.isForTeachers && (
        <p class="notice">
          <Icon name="eye" />
          For teachers only: whoever has this link can see all the answers.
        </p>
      )}
      <LinkField
        label={offer.isForTeachers ? "Teacher's link" : (offer.linkLabel ?? "Share link")}
        state={state}
      />
      {offer.canHide && !forStudents.value && (
        <label class="row">
          <input type="checkbox" checked={hide} onChange={() => setHide(!hide)} />
          Open with the answers hidden
          {hide && <span class="hint">Whoever opens it can still reveal them.</span>}
        </label>
      )}
      <div class="share-way">
        <Button kind={linksAreLocal() ? "primary" : "plain"} icon="download" onClick={save}>
          Save as a web page
        </Button>
        <span class="hint">One file that opens on this, to mail or to upload to a course site</span>
      </div>
      {isBoard && offer.canHide && !hide && typed && typed.length <= longestTypedPosition && (
        <div class="field">
          <span>The position alone, as anyone can type it</span>
          <CopyField label="Typed link" text={`${linkBase()}#${typedFragment(typed)}`} rows={2} quiet />
        </div>
      )}
      {isBoard && (
        <div class="share-way">
          <Button icon="code" aria-pressed={embed} onClick={() => setEmbed(!embed)}>
            Embed
          </Button>
          <span class="hint">For slides or a web page</span>
        </div>
      )}
      {isBoard && embed && <LinkField label="Embed code" state={{ ...state, chrome: "embed" }} />}
    </>
  );
}

export function ShareDialog({ onClose }: { onClose(): void }) {
  const [askAddress] = useState(linksAreLocal() || settings.value.publicAddress !== "");
  const offers = offersFor(work.value);
  const chosen = offers.find(({ title }) => title === wantedOffer.value) ?? offers[0];
  return (
    <Dialog title="Share" onClose={onClose}>
      {offers.length > 1 && (
        <fieldset class="offers" aria-label="What to share">
          {offers.map((offer) => (
            <button
              key={offer.title}
              type="button"
              aria-pressed={offer === chosen}
              onClick={() => note({ wantedOffer: offer.title })}
            >
              {offer.title}
            </button>
          ))}
        </fieldset>
      )}
      {chosen && <Offered key={chosen.title} offer={chosen} />}
      {linksAreLocal() && (
        <p class="notice">
          <Icon name="warning" />
          This link is local: it works only on this computer. To reach others, save a web page, or put a copy
          of nimlab online.
        </p>
      )}
      {askAddress && !forStudents.value && <PublicAddress />}
    </Dialog>
  );
}
