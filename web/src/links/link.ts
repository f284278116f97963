// Making and opening links.
import type { Refusal } from "../solver/protocol.ts";
import { ask, Refused, refusalOf } from "../solver/solver.ts";
import { scene, visit } from "../state/changes.ts";
import type { PageState } from "../state/fields.ts";
import { dismissToast, toast } from "../state/notices.ts";
import { Reveal } from "../state/reveal.ts";
import { dispatch, note, reveal, settings } from "../state/store.ts";
import { capitalised } from "../ui/words.ts";

export function isWebAddress(text: string): boolean {
  return /^https?:\/\/[^\s/?#]+\S*$/i.test(text) && URL.canParse(text);
}

/** Where a page is, without what says who visits it: a name and password, a session, a query or a fragment. */
function bareAddress(text: string): string {
  const address = Object.assign(new URL(text), { username: "", password: "", search: "", hash: "" });
  // A "#" that LaTeX turned into "%23" leaves the position in the path.
  return address.href.replace(/(?<=\.html?|\/)%23[^/]*$/, "").replace(/;[^/]*=[^/]*$/, "");
}

export function ownAddress(): string {
  return bareAddress(location.href);
}

export function linkBase(): string {
  const { publicAddress } = settings.value;
  return isWebAddress(publicAddress) ? bareAddress(publicAddress) : ownAddress();
}

/** Whether links work only on this computer. */
export function linksAreLocal(): boolean {
  return /^(file:|https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/])/.test(linkBase());
}

export async function fragmentOf(state: PageState): Promise<string> {
  return (await ask("link", { state, base: "" })).link.slice(1);
}

/** The form that anyone could type, for a position as its description gives it in `typed`. */
export const typedFragment = (typed: string) => encodeURI(typed).replaceAll("#", "%23");

/** The robust link to a state. */
export async function linkTo(state: PageState): Promise<string> {
  return `${linkBase()}#${await fragmentOf(state)}`;
}

const unopened = (refusal: Refusal) =>
  new Refused({ ...refusal, reason: `This link cannot be opened: ${refusal.reason}` });

export async function openTyped(position: string | undefined): Promise<boolean> {
  // A typed link says nothing of hiding, and must not uncover what a lecturer has hidden.
  const hidden = reveal.value === Reveal.why ? {} : { reveal: Reveal.nothing };
  const refusal = await visit({ position, ...hidden });
  if (refusal && position === undefined) throw unopened(refusal);
  if (!refusal) {
    dismissToast();
    return true;
  }
  dispatch({ type: "screen chosen", screen: "play" });
  note({
    typedPosition: { text: position ?? "", refusal },
    linkFault: "The position in this link has a mistake, which is marked below.",
  });
  return false;
}

/** Opens a link in any form. A bad one changes nothing and says why, and one with two readings asks. */
export async function openLink(link: string): Promise<boolean> {
  try {
    const { form, readings = null, ...opened } = await ask("open-link", { link });
    const state: PageState = opened.state;
    note({ linkReadings: readings });
    if (readings) {
      note({ linkFault: "This link can be read in two ways. Reload the page to choose one." });
      return false;
    }
    if (form !== "robust") return await openTyped(state.position);
    const refusal = await visit(state);
    if (refusal) throw unopened(refusal);
    dismissToast();
    return true;
  } catch (fault) {
    const text = capitalised(refusalOf(fault).reason);
    note({ linkFault: text });
    if (scene.value) toast(text, { error: true });
    return false;
  }
}
