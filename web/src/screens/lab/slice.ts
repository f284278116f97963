// The open study.
import { withForm } from "../../state/forms.ts";
import { defineScreenState, defineSlice, edit, look } from "../../state/slices.ts";
import { formIn } from "../../state/typed-forms.ts";
import { textIn } from "../../state/untrusted.ts";
import type { Form } from "../../state/work.ts";

const studyIn = (value: unknown) => textIn(value) || "table";

export const studyId = defineSlice("study", studyIn(""), studyIn);

export const studyChosen = (study: string) => look((work) => studyId.with(work, study));
export const formReplaced = (study: string, form: Form) =>
  edit((work) => withForm(studyId.with(work, study), study, form));

defineScreenState({
  id: "lab",
  view: (work) => ({ study: studyId.of(work), form: work.forms[studyId.of(work)] ?? {} }),
  withView(work, view) {
    const { study, form } = Object(view);
    const opened = studyId.with(work, studyIn(study));
    return form ? withForm(opened, studyIn(study), formIn(form)) : opened;
  },
});
