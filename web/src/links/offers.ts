// What can be shared. Every link is packed from a list of named parts, and its dialog prints that same list, so
// nothing else that the page holds can get into one.

import { given, type PageState } from "../state/fields.ts";
import { Reveal } from "../state/reveal.ts";
import type { Work } from "../state/work.ts";

export interface Part {
  /** As it reads after "The link holds". */
  name: string;
  fields: PageState;
}

/** With `reveal`, it opens hidden also on a public copy of the page that is older than `students`. */
export const asHandout = { students: true, reveal: Reveal.nothing } as const;

export interface Contents {
  /** How the page looks when the link is opened. */
  opens: Pick<PageState, "screen" | "reveal" | "students">;
  parts: Part[];
}

/** One choice in the Share dialog. */
export interface Offer {
  screen: string;
  /** The lowest is chosen at first and stands in the address bar, so it must be safe to hand to students. */
  order: number;
  title: string;
  /** What else to know before sending it. */
  hint?: string;
  /** It holds a teacher's answers. */
  isForTeachers?: boolean;
  /** The sender chooses whether it opens with the solver's answers hidden. */
  canHide?: boolean;
  linkLabel?: string;
  /** For the name of its web page: "puzzle". */
  noun: string;
  when?(work: Work): boolean;
  /** Selects from the work. It gets the stage to open at, or undefined for all. A string says why there is no such link. */
  contents(work: Work, reveal: number | undefined): Contents | string;
}

const offers: Offer[] = [];

export function registerOffer(offer: Offer): void {
  offers.push(offer);
  offers.sort((a, b) => a.order - b.order);
}

export function offersFor(work: Work): Offer[] {
  return offers.filter((offer) => offer.screen === work.screen && (offer.when?.(work) ?? true));
}

/** For a list of parts. It adds none if there is nothing in the fields. */
export function part(name: string, fields: PageState): Part[] {
  const held = given(fields);
  return Object.keys(held).length > 0 ? [{ name, fields: held }] : [];
}

export function stateOf({ opens, parts }: Contents): PageState {
  const state: PageState = given(opens);
  for (const { fields } of parts) {
    const more = fields.more && { more: { ...state.more, ...fields.more } };
    Object.assign(state, fields, more);
  }
  return state;
}

export function namesOf({ parts }: Contents): string {
  return new Intl.ListFormat("en-GB").format(parts.map(({ name }) => name));
}
