import { useRef, useState } from "preact/hooks";
import { dispatch, workPart } from "../../state/store.ts";
import { typingIn } from "../../state/undo.ts";
import type { Form } from "../../state/work.ts";
import { Button } from "../../ui/Button.tsx";
import { chooseFile } from "../../ui/transfer.ts";
import { shortened } from "../../ui/words.ts";
import { fillForm, form, replaceForm, setFile, study } from "./open-study.ts";
import { exampleForm, type Field } from "./studies.ts";

const patience: Field = { name: "patience", label: "Seconds for each case", input: "number" };

function Input({ field: { name, label, input, placeholder } }: { field: Field }) {
  const value = form.value[name] ?? "";
  const onInput = (event: Event) =>
    fillForm(
      { [name]: (event.currentTarget as HTMLInputElement).value },
      Array.isArray(input) ? undefined : typingIn(`${study.value.id} ${name}`),
    );
  const typed = {
    class: "notation",
    value,
    placeholder,
    onInput,
    spellcheck: false,
    autocapitalize: "off",
  } as const;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: each branch is a control
    <label class="field" data-field={name}>
      <span>{label}</span>
      {Array.isArray(input) ? (
        <select value={value} onInput={onInput}>
          {input.map(([option, title]) => (
            <option key={option} value={option}>
              {title}
            </option>
          ))}
        </select>
      ) : input === "lines" ? (
        <textarea rows={name === "claim" || name === "expression" ? 7 : 2} {...typed} />
      ) : input === "number" ? (
        <input type="number" min={0} step={name === "patience" ? "any" : 1} value={value} onInput={onInput} />
      ) : (
        <input {...typed} />
      )}
    </label>
  );
}

function FileChoice() {
  if (!form.value.file) {
    return (
      <Button icon="upload" onClick={() => chooseFile(setFile)}>
        Choose or drop a graph6 file
      </Button>
    );
  }
  return (
    <div class="lab-file">
      <p>
        <code>{form.value.file}</code>
        <span class="hint">A link holds the study, but not the file.</span>
      </p>
      <Button icon="close" label="Put the file away" onClick={() => setFile(null)} />
    </div>
  );
}

const typedForms = workPart("typedForms");

/** The examples, and after them the forms that the user typed. */
function ExampleChoice() {
  const { id, examples, fields } = study.value;
  const given = examples.map(([title], index) => ({ title, form: exampleForm(study.value, index) }));
  const isSame = (a: Form, b: Form) => fields.every(({ name }) => (a[name] ?? "") === (b[name] ?? ""));
  const ownForms = typedForms.value[id] ?? [];
  const whole = (own: Form) => ({ ...exampleForm(study.value), ...own });
  const typed = ownForms
    .map(whole)
    .filter(
      (own, index, all) =>
        ![...given.map(({ form }) => form), ...all.slice(0, index)].some((other) => isSame(other, own)),
    )
    .map((own) => ({
      title: `Yours: ${shortened(
        fields
          .map(({ name }) => own[name] ?? "")
          .filter(Boolean)
          .join("; "),
        60,
      )}`,
      form: own,
    }));
  const choices = [...given, ...typed];
  if (examples.length < 2) return null;
  const { patience = "", file = "" } = form.value;
  const chosen = choices.findIndex((choice) => isSame(choice.form, form.value));
  const forget = () =>
    dispatch({
      type: "forms forgotten",
      study: id,
      forms: ownForms.filter((own) => isSame(whole(own), form.value)),
    });
  return (
    <div class="lab-example">
      <label class="field">
        <span>Example</span>
        <select
          value={chosen}
          onInput={({ currentTarget }) =>
            replaceForm({ ...choices[Number(currentTarget.value)]?.form, patience, file })
          }
        >
          <option value={-1} hidden>
            Another
          </option>
          {choices.map(({ title }, index) => (
            <option key={index} value={index}>
              {title}
            </option>
          ))}
        </select>
      </label>
      {chosen >= given.length && <Button once icon="trash" label="Take this off the list" onClick={forget} />}
    </div>
  );
}

/** Where the results stand under the form, its fields fold away, so that the results are in view. A lone field stays, as the results do not repeat it. */
export function StudyForm() {
  const { title, purpose, fields, takesFile } = study.value;
  const [isUnfolded, setUnfolded] = useState(false);
  const card = useRef<HTMLElement>(null);
  function fold() {
    setUnfolded(false);
    card.current?.querySelector<HTMLElement>("[aria-expanded]")?.focus();
  }
  return (
    <section ref={card} class="lab-form card stack" aria-labelledby="lab-title" data-undone-by-page>
      <div class="lab-heading">
        <h2 id="lab-title">{title}</h2>
        <Button icon="edit" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
          Change
        </Button>
        <p class="hint">{purpose}</p>
      </div>
      <ExampleChoice />
      <div class="lab-fields stack" data-unfolded={isUnfolded} data-lone={fields.length === 1}>
        {[...fields, patience].map((field) =>
          field.name === "over" && takesFile ? (
            <div key={field.name} class="stack">
              {!form.value.file && <Input field={field} />}
              <FileChoice />
            </div>
          ) : (
            (field.when?.(form.value) ?? true) && <Input key={field.name} field={field} />
          ),
        )}
        <Button kind="primary" onClick={fold}>
          See the results
        </Button>
      </div>
    </section>
  );
}
