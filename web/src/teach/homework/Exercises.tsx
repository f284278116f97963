import { useEffect, useState } from "preact/hooks";
import { describeCall } from "../../solver/calls.ts";
import { ask } from "../../solver/solver.ts";
import { useAnswer } from "../../solver/use-answer.ts";
import { catalogue } from "../../store/catalogue.ts";
import { description } from "../../store/game.ts";
import { Button } from "../../ui/Button.tsx";
import { NumberField } from "../../ui/NumberField.tsx";
import { Segmented } from "../../ui/Segmented.tsx";
import { Stepper } from "../../ui/Stepper.tsx";
import { Picture } from "../Picture.tsx";
import { ExerciseKey } from "./ExerciseKey.tsx";
import { makeSheet, making, mostExercises, type Sheet, sheet } from "./sheet.ts";

const usualCount = 6;

function Instructions({ model }: { model: string }) {
  const { answer } = useAnswer(model, () => ask(describeCall, { position: model }));
  if (!answer) return null;
  const { terms, rules } = answer;
  const games = catalogue.value.games.filter(({ name }) => terms.some(({ game }) => game === name));
  const others = rules.clauses.filter((clause) => clause !== "misere");
  return (
    <p>
      {games.map(({ title, rules: move }) => `${title}: ${move} `)}
      {terms.length > 1 && "A move is made in one game of the mover's choice. "}
      {rules.model !== "payoffs" &&
        (rules.misere ? "Whoever moves last loses. " : "Whoever moves last wins. ")}
      {others.length > 0 && (
        <>
          The rules are <code>{others.join("; ").slice(0, 200)}</code>.{" "}
        </>
      )}
      For each position, say who wins with best play, and give a winning first move if there is one.
    </p>
  );
}

function Paper({ model, seed, positions, withKey }: Sheet & { withKey: boolean }) {
  return (
    <article class="card stack sheet">
      <h2>
        {withKey ? "Key" : "Exercises"} <span class="hint">sheet {seed}</span>
      </h2>
      <Instructions model={model} />
      <ol>
        {positions.map((position) => (
          <li key={position}>
            <code>{position.slice(0, 160)}</code>
            <Picture position={position} />
            {withKey ? (
              <ExerciseKey position={position} />
            ) : (
              <p class="blanks">
                <span>Winner</span>
                <span>Move</span>
              </p>
            )}
          </li>
        ))}
      </ol>
    </article>
  );
}

export function Exercises() {
  const [withKey, setWithKey] = useState(false);
  const onScreen = description.value?.position ?? "nim(3,5,7)";
  const { model = onScreen, seed = 1, positions } = sheet.value ?? {};
  const count = positions?.length || usualCount;
  useEffect(() => {
    if (!sheet.value) makeSheet(model, count, seed);
  }, []);
  return (
    <div class="stack exercises">
      <section class="card row sheet-controls" aria-label="The sheet">
        <label class="setting">
          Positions like
          <input
            key={model}
            class="notation"
            list="exercise-models"
            defaultValue={model}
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
        <Button kind="primary" icon="print" disabled={!positions} onClick={() => print()}>
          Print
        </Button>
        <p class={making.value.fault ? "error-text" : "hint"} role="status">
          {making.value.fault ?? (making.value.busy && "Choosing positions…")}
        </p>
      </section>
      {sheet.value && <Paper {...sheet.value} withKey={withKey} />}
    </div>
  );
}
