// The lab's state: the study that is open, each study's form, and its latest run.
import { batch, computed, signal } from "@preact/signals";
import type { LinkState } from "../shell/registry.ts";
import { open } from "../store/game.ts";
import { editing, screenId } from "../store/view.ts";
import { tellRefusal } from "../ui/notices.tsx";
import { type Job, Run } from "./run.ts";
import { exampleForm, type Form, type Study, studies } from "./studies.ts";

const usualPatience = "2";

export const study = signal<Study>(studies[0]);
const forms = signal<Record<string, Form>>({});
export const form = computed<Form>(() => ({
  patience: usualPatience,
  ...exampleForm(study.value),
  ...forms.value[study.value.id],
}));

/** It takes the place of the form's graphs. No link holds it. */
export const file = signal<File | undefined>(undefined);

export function change(fields: Form): void {
  forms.value = { ...forms.value, [study.value.id]: { ...form.value, ...fields } };
}

export function openStudy(id: unknown, fields: Form = {}): void {
  batch(() => {
    study.value = studies.find((each) => each.id === id) ?? studies[0];
    change(fields);
  });
}

export const job = computed<Job>(() => {
  const request = study.value.request(form.value);
  const given = study.value.takesFile ? file.value : undefined;
  // An empty text would ask for a stream, and a blank one is refused as it should be.
  const text = given ? "" : study.value.takesFile ? request.text || " " : request.text;
  return { study: { ...request, text }, patience: Number(form.value.patience), file: given };
});

const runs = new Map<string, Run>();

/** The study's last run, if that was of the same job. */
export function keptRun(wanted: Job): Run | undefined {
  const kept = runs.get(wanted.study.kind);
  return kept && kept.job.file === wanted.file && JSON.stringify(kept.job) === JSON.stringify(wanted)
    ? kept
    : undefined;
}

export function runOf(wanted: Job): Run {
  const run = keptRun(wanted) ?? new Run(wanted);
  runs.set(wanted.study.kind, run);
  return run;
}

export async function playPosition(position: string): Promise<void> {
  const alongside = () => {
    screenId.value = "play";
    editing.value = false;
  };
  tellRefusal(await open(position, { alongside }));
}

export const linkState: LinkState = {
  save: () => ({ study: study.value.id, form: form.value }),
  load(saved) {
    const { study: id, form: fields } = Object(saved) as { study?: unknown; form?: unknown };
    const texts = Object.entries(Object(fields)).filter(([, value]) => typeof value === "string");
    openStudy(id, Object.fromEntries(texts) as Form);
  },
};
