import "./rules.css";
import { useRef } from "preact/hooks";
import { registerDialog } from "../../registry/dialogs.tsx";
import type { RuleText, TrialRequest } from "../../solver/protocol.ts";
import { ask, work as search } from "../../solver/solver.ts";
import { useAnswer } from "../../solver/use-answer.ts";
import { addTerm, description, editTerm, open } from "../../state/changes.ts";
import { tellRefusal } from "../../state/notices.ts";
import { dispatch, note, passingPart, screenId, work } from "../../state/store.ts";
import { typingIn } from "../../state/undo.ts";
import { Button } from "../../ui/Button.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { FaultNote } from "../../ui/FaultNote.tsx";
import { shortened } from "../../ui/words.ts";
import { TrialView } from "./TrialView.tsx";

/** The draft is a form, so it outlasts the dialog and the visit, and what was typed stays in a list. */
const formId = "rule";
const typingPauseMs = 150;
const editedTerm = passingPart("editedTerm");

const draftIn = (form: Record<string, string> = {}): RuleText => ({
  rule: form.rule ?? "",
  start: form.start ?? "",
});
const replaceDraft = ({ rule, start }: RuleText) =>
  dispatch({ type: "form replaced", study: formId, form: { rule, start } });

function useTrial(draft: TrialRequest) {
  const pending = useAnswer(JSON.stringify(draft), async (signal) => {
    await new Promise((resolve) => setTimeout(resolve, typingPauseMs));
    signal.throwIfAborted();
    return draft.rule ? search("try-rule", { ...draft, time: 1 }, { signal }) : undefined;
  });
  // The last result stays until the next is there, so that nothing flickers as one types.
  const shown = useRef(pending);
  if (pending.answer || pending.refusal || !draft.rule) shown.current = pending;
  return { ...shown.current, isCurrent: shown.current === pending };
}

function RuleEditor({ onClose }: { onClose(): void }) {
  const known = useAnswer("gallery", () => ask("gallery", {})).answer?.games ?? [];
  const draft = draftIn(work.value.forms[formId] ?? { ...known[0] });
  const ownForms = work.value.typedForms[formId] ?? [];
  const typed = ownForms
    .map(draftIn)
    .filter(
      ({ rule }, index, all) =>
        rule && ![...known, ...all.slice(0, index)].some((game) => game.rule === rule),
    );

  const screen = screenId.value === "simulator" ? "simulator" : "play";
  const { terms = [], rules } = description.value ?? {};
  // A game of a sum is replaced only if the editor was opened for it.
  const term = terms.length > 1 ? editedTerm.value : 0;
  const isOnBoard = term !== null && Boolean(terms[term]?.written);
  const isInSum = isOnBoard && terms.length > 1;
  const isUnderWay = isOnBoard && rules?.turn !== 1;
  const lead = isInSum ? "On its own" : isUnderWay ? "As a new game" : undefined;
  const keepsRules = isOnBoard || screen === "simulator";
  const {
    answer: trial,
    refusal,
    isCurrent,
  } = useTrial({ ...draft, rules: keepsRules ? rules?.text : undefined });
  const type = (name: keyof RuleText) => (event: Event) => {
    const fields = { ...draft, [name]: (event.currentTarget as HTMLInputElement).value };
    dispatch({ type: "form filled", study: formId, fields, merge: typingIn(`${formId} ${name}`) });
  };
  const forget = () =>
    dispatch({
      type: "forms forgotten",
      study: formId,
      forms: ownForms.filter(({ rule }) => rule === draft.rule),
    });
  const entry = (game: RuleText, title: string, isOwn = false) => (
    <li key={title + game.rule} class={isOwn ? "own" : undefined}>
      <button
        type="button"
        class="rule-choice"
        aria-current={game.rule === draft.rule}
        onClick={() => replaceDraft(game)}
      >
        {title}
      </button>
      {isOwn && game.rule === draft.rule && (
        <Button once icon="trash" label="Take this rule off the list" onClick={forget} />
      )}
    </li>
  );

  const finish = (change: ReturnType<typeof open>) => {
    onClose();
    change.then(tellRefusal);
  };
  const play = () => {
    if (isOnBoard) return finish(editTerm(term, { written: draft }, { screen }));
    finish(
      screen === "simulator"
        ? addTerm({ written: draft }, { alone: true })
        : open(trial?.position ?? "", { screen }),
    );
  };
  const isReady = Boolean(trial && isCurrent);
  const field = { class: "notation", spellcheck: false, autocapitalize: "off", autocomplete: "off" } as const;
  return (
    <Dialog title={isInSum ? `The rule of game ${term + 1}` : "Write a game"} wide onClose={onClose}>
      <div class="rule-editor">
        <ul class="rule-gallery" aria-label="Games to start from">
          {typed.map((game) => entry(game, `Yours: ${shortened(game.rule, 60)}`, true))}
          {known.map((game) => entry(game, game.title))}
        </ul>
        <div class="stack" data-undone-by-page>
          <label class="field">
            <span>Rule</span>
            <textarea {...field} rows={3} value={draft.rule} onInput={type("rule")} />
          </label>
          <p class="hint">
            {known.find(({ rule }) => rule === draft.rule)?.words} Write{" "}
            <code>state -&gt; option for k in 1..n where …</code>, with <code>;</code> between kinds of move,
            and <code>parts(a, b)</code> for a split.
          </p>
          <div class="row rule-start">
            <label class="field">
              <span>Start</span>
              <input {...field} value={draft.start} onInput={type("start")} />
            </label>
            <Button kind="primary" icon="play" disabled={!isReady} onClick={play}>
              Play it
            </Button>
            {description.value && (
              <Button
                icon="plus"
                disabled={!isReady}
                onClick={() => finish(addTerm({ written: draft }, { screen }))}
              >
                Add to the sum
              </Button>
            )}
          </div>
          <div class="stack trial" aria-busy={!isCurrent}>
            {refusal && <FaultNote fault={refusal} />}
            {trial && <TrialView trial={trial} lead={lead} />}
          </div>
        </div>
      </div>
    </Dialog>
  );
}

const openEditor = registerDialog(RuleEditor);

export function writeGame(): void {
  note({ editedTerm: null });
  openEditor();
}

export function editRule(term: number, written: RuleText): void {
  replaceDraft(written);
  note({ editedTerm: term });
  openEditor();
}
