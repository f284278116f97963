// The forms that the user has typed, such as rules and claims, and the changes by which tabs share them.
import { listIn } from "./untrusted.ts";
import type { Form } from "./work.ts";

/** By study, the latest first. */
export type TypedForms = Readonly<Record<string, readonly Form[]>>;

export interface FormChanges {
  readonly added: TypedForms;
  readonly removed: TypedForms;
}

export const mostTyped = 200;

export function isSameForm(a: Form, b: Form): boolean {
  return a === b || Object.keys({ ...a, ...b }).every((name) => (a[name] ?? "") === (b[name] ?? ""));
}

/** A stranger's link may name a study "constructor". */
export const formsOf = (typed: TypedForms, study: string) =>
  (Object.hasOwn(typed, study) && typed[study]) || [];

export function formsWhere(typed: TypedForms, isKept: (form: Form, study: string) => boolean): TypedForms {
  const lists = Object.entries(typed).map(
    ([study, forms]) => [study, forms.filter((form) => isKept(form, study))] as const,
  );
  return Object.fromEntries(lists.filter(([, forms]) => forms.length > 0));
}

export const without = (typed: TypedForms, others: TypedForms) =>
  formsWhere(typed, (form, study) => !formsOf(others, study).some((other) => isSameForm(form, other)));

export const changesBetween = (before: TypedForms, after: TypedForms): FormChanges => ({
  added: without(after, before),
  removed: without(before, after),
});

export const isNoChange = ({ added, removed }: FormChanges) =>
  Object.keys({ ...added, ...removed }).length === 0;

export function withChanges(
  typed: TypedForms,
  { added = {}, removed = {} }: Partial<FormChanges>,
): TypedForms {
  const kept = without(without(typed, removed), added);
  const grown = Object.entries(added).map(([study, forms]) => [
    study,
    [...forms, ...formsOf(kept, study)].slice(0, mostTyped),
  ]);
  return { ...kept, ...Object.fromEntries(grown) };
}

export function formIn(value: unknown): Form {
  const fields = Object.entries(Object(value)).filter(([, field]) => typeof field === "string");
  return Object.fromEntries(fields) as Form;
}

export function typedFormsIn(value: unknown): TypedForms {
  return Object.fromEntries(
    Object.entries(Object(value)).map(([study, forms]) => [study, listIn(forms).map(formIn)]),
  );
}
