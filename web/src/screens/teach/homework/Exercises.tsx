import { useEffect, useState } from "preact/hooks";
import { catalogue } from "../../../answers/catalogue.ts";
import { description } from "../../../state/changes.ts";
import { sliceView } from "../../../state/store.ts";
import { Button } from "../../../ui/Button.tsx";
import { NumberField } from "../../../ui/NumberField.tsx";
import { Segmented } from "../../../ui/Segmented.tsx";
import { Stepper } from "../../../ui/Stepper.tsx";
import { printPage } from "../../../ui/transfer.ts";
import { ownSheet } from "../slice.ts";
import { Paper } from "./Paper.tsx";
import { mostExercises } from "./sheet.ts";
import { useSheetMaker } from "./use-sheet-maker.ts";

const usualCount = 6;
const sheet = sliceView(ownSheet);

export function Exercises() {
  const [withKey, setWithKey] = useState(false);
  // Like the position bar, it keeps a mistake beside its message, until the sheet is another.
  const [typed, setTyped] = useState<string>();
  const { making, makeSheet } = useSheetMaker();
  const onScreen = description.value?.position ?? "nim(3,5,7)";
  const { model = onScreen, seed = 1, positions } = sheet.value ?? {};
  const count = positions?.length || usualCount;
  useEffect(() => {
    if (sheet.value) setTyped(undefined);
    else makeSheet(model, count, seed);
  }, [sheet.value]);
  return (
    <div class="stack exercises">
      <section class="card row sheet-controls" aria-label="The sheet">
        <label class="setting">
          Positions like
          <input
            class="notation"
            list="exercise-models"
            value={typed ?? model}
            aria-invalid={typed !== undefined && Boolean(making.fault)}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            onChange={({ currentTarget }) => makeSheet(currentTarget.value, count, seed)}
          />
          <datalist id="exercise-models">
            <option value={onScreen}>The position under Play</option>
            {catalogue.value.games.map(({ example, title }) => (
              <option key={title} value={example}>
                {title}
              </option>
            ))}
          </datalist>
        </label>
        <Stepper
          label="exercises"
          value={count}
          min={1}
          max={mostExercises}
          onChange={(value) => makeSheet(model, value, seed)}
        />
        <label class="setting">
          Seed
          <NumberField
            min={0}
            value={seed}
            onChange={(typed) => makeSheet(model, count, Math.abs(Math.trunc(typed)))}
          />
        </label>
        <Segmented
          label="Which paper"
          value={withKey}
          options={[
            { value: false, label: "Sheet" },
            { value: true, label: "Key" },
          ]}
          onChange={setWithKey}
        />
        <Button kind="primary" icon="print" disabled={!positions} onClick={printPage}>
          Print
        </Button>
        <p class={making.fault ? "error-text" : "hint"} role="status">
          {making.fault ?? (making.busy && "Choosing positions…")}
        </p>
      </section>
      {sheet.value && <Paper {...sheet.value} withKey={withKey} />}
    </div>
  );
}
