// The open study, and the job that its form asks for.
import { computed } from "@preact/signals";
import { open } from "../../state/changes.ts";
import { tellRefusal } from "../../state/notices.ts";
import { dispatch, work } from "../../state/store.ts";
import type { Merge } from "../../state/undo.ts";
import type { Form } from "../../state/work.ts";
import type { Job } from "./run.ts";
import { formReplaced } from "./slice.ts";
import { formOf, studyOf } from "./studies.ts";

export const study = computed(() => studyOf(work.value));
export const form = computed(() => formOf(work.value));
export const file = computed(() => work.value.files[study.value.id]);

/** The form is of a file that a link or a reload has left behind. */
export const lacksFile = computed(() => Boolean(study.value.takesFile && form.value.file && !file.value));

export function fillForm(typed: Form, merge?: Merge): void {
  const fields = { ...study.value.following?.(form.value, typed), ...typed };
  dispatch({ type: "form filled", study: study.value.id, fields, merge });
}

/** What the user typed there stays in the list of examples. */
export function replaceForm(replacement: Form, id = study.value.id): void {
  dispatch(formReplaced(id, replacement));
}

export function setFile(file: File | null): void {
  dispatch({ type: "file chosen", study: study.value.id, file });
}

export const job = computed<Job>(() => {
  const request = study.value.request(form.value);
  // An empty text would ask for a stream, and a blank one is refused as it should be.
  const text = file.value ? "" : study.value.takesFile ? request.text || " " : request.text;
  return { study: { ...request, text }, patience: Number(form.value.patience), file: file.value };
});

export async function playPosition(position: string): Promise<void> {
  tellRefusal(await open(position, { screen: "play" }));
}
