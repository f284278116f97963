import "./why.css";
import { useRef } from "preact/hooks";
import { exportPicture } from "../../figures/PictureDialog.tsx";
import { Glossed } from "../../help/Glossed.tsx";
import type { Description } from "../../solver/protocol.ts";
import { description, setRules } from "../../state/changes.ts";
import { tellRefusal } from "../../state/notices.ts";
import { Button } from "../../ui/Button.tsx";
import { counted, shortened } from "../../ui/words.ts";
import { enlarged } from "./room.ts";
import * as stepper from "./stepper.ts";

/** A written game's position is code, which a class need not see. */
function captionOf(shown: Description | null): string {
  const { terms = [], position = "" } = shown ?? {};
  return terms.some(({ written }) => written) ? terms.map((term) => term.caption).join(" + ") : position;
}

function AccountChoice() {
  const { accounts, account, chooseAccount } = stepper;
  if (accounts.value.length < 2) return <span />;
  return (
    <select
      aria-label="Explanation"
      value={account.value?.id}
      onChange={({ currentTarget }) => chooseAccount(currentTarget.value)}
    >
      {accounts.value.map(({ id, title }) => (
        <option key={id} value={id}>
          {title}
        </option>
      ))}
    </select>
  );
}

function OtherEnding() {
  const rules = description.value?.rules;
  if (!rules) return null;
  return (
    <Button onClick={() => setRules(({ misere }) => ({ misere: !misere })).then(tellRefusal)}>
      Switch to {rules.misere ? "normal" : "misère"} play
    </Button>
  );
}

// The buttons stay enabled at either end, since a button that turns disabled drops the keyboard's focus.
function Controls() {
  const [step, count] = [stepper.step.value, stepper.stepCount.value];
  if (count < 2) return null;
  return (
    <div class="why-controls">
      <Button
        kind="plain"
        icon="back"
        label="Previous step"
        aria-disabled={step === 0}
        onClick={stepper.previousStep}
      />
      <input
        type="range"
        aria-label="Step"
        min={1}
        max={count}
        value={step + 1}
        onInput={({ currentTarget }) => stepper.goToStep(currentTarget.valueAsNumber - 1)}
      />
      <span class="hint why-count">
        {step + 1} of {count}
      </span>
      <Button
        kind="primary"
        icon="forward"
        label="Next step"
        aria-disabled={step === count - 1}
        onClick={stepper.nextStep}
      />
    </div>
  );
}

export function WhyCard() {
  const figure = useRef<HTMLDivElement>(null);
  const account = stepper.account.value;
  const step = account?.steps[stepper.step.value];
  const [isLarge, passed] = [enlarged.value, stepper.passedOver.value];
  if (!step && !stepper.isPreparing.value) return null;
  return (
    <section id="why" class={`card why ${isLarge ? "enlarged" : ""}`} aria-labelledby="why-title">
      <div class="why-top">
        <h2 id="why-title" class="eyebrow">
          Why
        </h2>
        <AccountChoice />
        {isLarge && <code>{shortened(captionOf(description.value), 80)}</code>}
        {step && (
          <Button
            icon="image"
            label="Export this step"
            onClick={() =>
              exportPicture([...(figure.current?.querySelectorAll(".boards, svg.diagram") ?? [])].at(-1))
            }
          />
        )}
        <Button
          icon={isLarge ? "close" : "fullscreen"}
          label={isLarge ? "Back to the board" : "Enlarge the explanation"}
          onClick={stepper.toggleEnlarged}
        />
      </div>
      <div class="why-figure" data-account={account?.id} ref={figure}>
        {step?.figure()}
      </div>
      <p id="why-text" data-account={account?.id}>
        {passed > 0 && (
          <span class="why-passed">After {counted(passed, "more step")} of the same kind. </span>
        )}
        <Glossed text={step?.text ?? "Working it out…"} />
      </p>
      <div class="why-bottom">
        <Controls />
        {account?.id === "rounds" && <OtherEnding />}
      </div>
    </section>
  );
}
