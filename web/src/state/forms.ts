// The forms of the Lab. Those that the user typed stay in a list, whatever takes their place.
import { difference } from "./difference.ts";
import { type FormChanges, formsOf, isSameForm, withChanges } from "./typed-forms.ts";
import type { Form, Work } from "./work.ts";

/** In characters. A shorter text is as soon typed again. */
const leastLoss = 12;

/** Whether most of a text goes at one stroke, as when all of it is selected and typed over. */
export function isTypedOver(old = "", text = ""): boolean {
  const { from, to } = difference(old, text);
  return to - from >= Math.max(leastLoss, old.length / 2);
}

/** Replaces a study's whole form, as an example or a link does. */
export function withForm(work: Work, study: string, form: Form): Work {
  const { [study]: file, ...otherFiles } = work.files;
  const files = file && file.name !== form.file ? otherFiles : work.files;
  return { ...work, forms: { ...work.forms, [study]: form }, files, drafting: null };
}

/** Changes some fields of a study's form, which makes it one of the user's own. In the list it replaces only its draft. */
export function withTyping(work: Work, study: string, fields: Form): Work {
  const old = work.forms[study] ?? {};
  const form = { ...old, ...fields };
  const goesOn =
    work.drafting === study && !Object.keys(fields).some((name) => isTypedOver(old[name], fields[name]));
  const isNew =
    !isSameForm(form, {}) && !formsOf(work.typedForms, study).some((own) => isSameForm(own, form));
  return {
    ...work,
    forms: { ...work.forms, [study]: form },
    typedForms: withChanges(work.typedForms, {
      added: isNew ? { [study]: [form] } : {},
      removed: goesOn ? { [study]: [old] } : {},
    }),
    drafting: isNew ? study : null,
  };
}

export const withTypedForms = (work: Work, changes: Partial<FormChanges>): Work => ({
  ...work,
  typedForms: withChanges(work.typedForms, changes),
});

/** Each study opens with what was last typed there. Its file is gone by then. */
export function withLatestForms(work: Work): Work {
  const latest = Object.entries(work.typedForms).flatMap(([study, [form]]) =>
    form ? [[study, form.file ? { ...form, file: "" } : form]] : [],
  );
  return { ...work, forms: Object.fromEntries(latest) };
}
