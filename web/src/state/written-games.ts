// The text on the Write screen, and the shelf of the user's own games. They are typed forms, so storage keeps them.
import { isTypedOver, withForm, withTypedForms } from "./forms.ts";
import { edit } from "./slices.ts";
import { formsOf, isSameForm } from "./typed-forms.ts";
import type { Merge } from "./undo.ts";
import type { Form, Work } from "./work.ts";

const study = "rule";

/** What release 0.2 left in the browser has the rule and the start apart. */
export const textOf = ({ text, rule, start = "" }: Form) =>
  text ?? (rule === undefined ? undefined : `game(${rule} @ ${start})`);

export const openGameOf = (work: Work): Form => work.forms[study] ?? {};
export const shelfOf = (work: Work) => formsOf(work.typedForms, study);
export const isOnShelf = (work: Work) => shelfOf(work).some((own) => isSameForm(own, openGameOf(work)));

/** Two games with one text stay two, so that neither is lost when the other is edited. */
const newId = () => Math.random().toString(36).slice(2);

function withShelved(work: Work, form: Form, replaced: Form[] = []): Work {
  const added = form.text?.trim() ? [form] : [];
  return withTypedForms(withForm(work, study, form), {
    added: { [study]: added },
    removed: { [study]: replaced },
  });
}

/** A game of the user's own changes in place. Any other, and one that is typed over, stays as it was. */
export function gameTyped(text: string, merge?: Merge) {
  const id = newId();
  return edit((work) => {
    const old = openGameOf(work);
    const isInPlace = isOnShelf(work) && !isTypedOver(textOf(old), text);
    return withShelved(work, { id: isInPlace ? (old.id ?? id) : id, text }, isInPlace ? [old] : []);
  }, merge);
}

/** By a slider or a switch. That alone does not make a game the user's own. */
export const gameAdjusted = (text: string, merge?: Merge) =>
  edit((work) => {
    const old = openGameOf(work);
    return isOnShelf(work)
      ? withShelved(work, { id: old.id ?? "", text }, [old])
      : withForm(work, study, { text });
  }, merge);

export function gameShelved(text: string) {
  const id = newId();
  return edit((work) => withShelved(work, { id, text }));
}

/** A text that is one of the user's own opens as that. */
export function withGameText(work: Work, text: string): Work {
  const own = [openGameOf(work), ...shelfOf(work)].find((form) => textOf(form) === text);
  return withForm(work, study, own ?? { text });
}

export const gameChosen = (form: Form) => edit((work) => withForm(work, study, form));

export const gameDeleted = () =>
  edit((work) => {
    const rest = withTypedForms(work, { removed: { [study]: [openGameOf(work)] } });
    return withForm(rest, study, shelfOf(rest)[0] ?? {});
  });
