import assert from "node:assert/strict";
import { test } from "node:test";
import type { Action } from "../../web/src/state/actions.ts";
import { firstState, type State } from "../../web/src/state/state.ts";
import { changesBetween, withChanges } from "../../web/src/state/typed-forms.ts";
import { after, opened, redo, start, undo } from "./actions.ts";

const [first, second] = ["for n in 1..9 on nim(n): N", "for G in trees(3..7 by 2) on grim(G): P"];
const typed = (claim: string): Action => ({ type: "form filled", study: "claim", fields: { claim } });
const spelt = (claim: string) => [...claim].map((_, last) => typed(claim.slice(0, last + 1)));
const chosen = (claim: string): Action => ({ type: "form replaced", study: "claim", form: { claim } });
const forms = (...claims: string[]) => ({ claim: claims.map((claim) => ({ claim })) });
const read = (...claims: string[]): Action => ({
  type: "forms read",
  changes: { added: forms(...claims), removed: {} },
});
const listed = ({ work }: State) => work.typedForms.claim?.map(({ claim }) => claim) ?? [];

test("a claim that is typed letter by letter is listed once", () => {
  assert.deepEqual(listed(after(start, ...spelt(first), typed(`${first}x`), typed(first))), [first]);
});

test("a claim stays when it is selected and typed over, or cleared", () => {
  const written = after(start, ...spelt(first));
  assert.deepEqual(listed(after(written, ...spelt(second))), [second, first]);
  assert.deepEqual(listed(after(written, typed(""))), [first]);
});

test("a form that was played, or chosen from the list, stays beside what is made of it", () => {
  const changed = `${first} or P`;
  for (const ending of [opened("nim(1)"), chosen(first)]) {
    const kept = after(start, typed(first), ending);
    assert.deepEqual(listed(after(kept, typed(`${first} `), typed(first), typed(changed))), [changed, first]);
  }
});

test("a page that starts opens each study with what was last typed there, but without its file", () => {
  const added = { ...forms(second, first), census: [{ over: "trees(9)", file: "mine.g6" }] };
  const { work } = after(
    firstState,
    { type: "forms read", changes: { added, removed: {} } },
    { type: "forms resumed" },
  );
  assert.deepEqual(work.forms, { claim: { claim: second }, census: { over: "trees(9)", file: "" } });
});

test("a reload adds the forms that storage did not hold to those that it does", () => {
  const desk = { typedForms: forms(second, first) };
  assert.deepEqual(listed(after(firstState, read(first), { type: "reloaded", desk })), [second, first]);
});

test("Undo and Redo leave alone what another tab has typed", () => {
  const both = after(start, typed(first), read(second));
  assert.deepEqual(listed(after(both, undo)), [second]);
  assert.deepEqual(listed(after(both, undo, redo)), [second, first]);
});

test("a tab passes on only what it changed", () => {
  const changes = changesBetween(forms("draft"), forms(first));
  assert.deepEqual(withChanges(forms(second, "draft"), changes), forms(first, second));
});

test("a form that was taken off the list comes back with Undo", () => {
  const forgotten = after(start, typed(first), {
    type: "forms forgotten",
    study: "claim",
    forms: [{ claim: first }],
  });
  assert.deepEqual([listed(forgotten), listed(after(forgotten, undo))], [[], [first]]);
});
