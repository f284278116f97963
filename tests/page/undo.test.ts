import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { gamesTyped } from "../../web/src/screens/equal/slice.ts";
import { studyChosen } from "../../web/src/screens/lab/slice.ts";
import type { Action } from "../../web/src/state/actions.ts";
import { undoDepth } from "../../web/src/state/undo.ts";
import { after, deckOf, gameOf, moved, opened, redo, start, undo, visited, written } from "./actions.ts";

const hide: Action = { type: "revealed", stage: 0 };
const typed = (claim: string, at: number, key = "claim"): Action => ({
  type: "form filled",
  study: "claim",
  fields: { claim },
  merge: { key, at },
});

const steps: Action[] = [
  opened("kayles(5)"),
  { type: "game edited", game: gameOf("nim(3,5); misere") },
  moved(["1:3>0"]),
  hide,
  { type: "seated", seats: ["human", "fair"] },
  { type: "simulation set", simulation: { pace: 150 } },
  written("deck-2.a", "Mine"),
  { type: "slide shown", game: gameOf("nim(1,2)"), deck: deckOf("Mine"), index: 0 },
  gamesTyped({ a: "nim(4)" }),
  { type: "form filled", study: "claim", fields: { claim: "for n in 1..2 on nim(n): N" } },
  { type: "file chosen", study: "census", file: new File([], "mine.g6") },
  visited({ position: "nim(7)", screen: "equal", view: { a: "nim(1)", b: "nim(2)" } }),
];

for (const step of steps) {
  test(`"${step.type}" is undone and redone`, () => {
    const changed = after(start, step);
    assert.notDeepEqual(changed.work, start.work);
    assert.equal(after(changed, undo).work, start.work);
    assert.equal(after(changed, undo, redo).work, changed.work);
  });
}

test("any steps are undone in reverse, and all redone", () => {
  const someSteps = fc.array(fc.constantFrom(...steps), { maxLength: 12 });
  const undoesAll = (actions: Action[]) => {
    const end = after(start, ...actions);
    const count = end.steps.past.length;
    const first = after(end, ...Array(count).fill(undo));
    assert.equal(first.work, start.work);
    assert.equal(after(first, ...Array(count).fill(redo)).work, end.work);
  };
  fc.assert(fc.property(someSteps, undoesAll), { seed: 1 });
});

test("nothing comes before the first game, and a step that changes nothing is none", () => {
  assert.equal(after(start, undo, redo), start);
  assert.equal(after(start, hide, hide).steps.past.length, 1);
});

test("undoing a link brings back the hidden answers and the opponent", () => {
  const lecture = after(start, hide, { type: "seated", seats: ["human", "perfect"] });
  const { work } = after(lecture, visited({ position: "nim(1)" }), undo);
  assert.deepEqual([work.reveal, work.seats, work.game?.start], [0, ["human", "perfect"], "nim(3,5)"]);
});

test("looking around is no step, and Undo returns to the screen of the change", () => {
  const looked = after(
    start,
    { type: "screen chosen", screen: "lab" },
    typed("N", 0),
    studyChosen("census"),
    { type: "screen chosen", screen: "play" },
    { type: "explained", why: { enlarged: true } },
  );
  assert.equal(looked.steps.past.length, 1);
  assert.equal(after(looked, undo).work.screen, "lab");
});

test("typing is one step until it pauses, or goes to another field", () => {
  const burst = after(start, typed("f", 0), typed("fo", 1500), typed("for", 3000));
  assert.equal(after(burst, undo).work, start.work);
  assert.equal(after(burst, typed("for n", 6000), undo).work, burst.work);
  assert.equal(after(burst, typed("for n", 3100, "other"), undo).work, burst.work);
  assert.equal(after(burst, undo, redo, typed("for n", 3100), undo).work, burst.work);
});

test("the computer's reply is undone with the move before it", () => {
  const replied = after(start, moved(["1:3>0"]), moved(["1:3>0", "2:5>0"], { isReply: true }));
  assert.equal(after(replied, undo).work, start.work);
});

test("a new step ends Redo, and the oldest steps are let go", () => {
  assert.deepEqual(after(start, hide, undo, opened("nim(1)")).steps.future, []);
  const many = Array.from({ length: undoDepth + 5 }, (_, size) => opened(`nim(${size})`));
  const { past } = after(start, ...many).steps;
  assert.deepEqual([past.length, past[0]?.game?.start], [undoDepth, "nim(4)"]);
});

test("Undo neither leaves a handout nor leads into one", () => {
  const handout = after(start, visited({ position: "nim(1)", students: true }));
  assert.equal(after(handout, undo, { type: "revealed", stage: 4 }), handout);
  assert.equal(handout.work.reveal, 0);
  assert.equal(after(handout, visited({ position: "nim(2)" }), undo).work, start.work);
});

test("Undo goes on presenting, and never starts to", () => {
  const present: Action = { type: "presenting started" };
  assert.equal(after(start, hide, present, undo).work.chrome, "presenter");
  assert.equal(after(start, present, hide, { type: "presenting stopped" }, undo).work.chrome, "full");
});

test("two deleted decks both come back", () => {
  const both = after(start, written("deck-2.a", "A"), written("deck-2.b", "B"));
  const none = after(
    both,
    { type: "deck deleted", key: "deck-2.b" },
    { type: "deck deleted", key: "deck-2.a" },
  );
  assert.deepEqual(none.work.decks, {});
  assert.equal(after(none, undo, undo).work, both.work);
});

test("Undo and Redo leave alone what another tab did to the decks", () => {
  const theirs = { "deck-2.b": deckOf("Theirs") };
  const here = after(start, written("deck-2.a", "Mine"), hide, hide, opened("nim(1)"), undo);
  const told = after(here, { type: "decks read", decks: { "deck-2.a": null, ...theirs } });
  for (const actions of [[], [undo], [undo, undo], [redo]])
    assert.deepEqual(after(told, ...actions).work.decks, theirs);
});

test("a toast's Undo goes when another step is made", () => {
  const toast = { text: "Removed", button: { label: "Undo", action: undo } };
  const told = after(start, hide, { type: "noted", passing: { toast } });
  assert.equal(after(told, { type: "screen chosen", screen: "lab" }).passing.toast, toast);
  assert.equal(after(told, opened("nim(1)")).passing.toast, null);
});

test("Undo leaves the browser's settings alone", () => {
  const dark = after(start, hide, { type: "settings changed", settings: { theme: "dark" } });
  assert.equal(after(dark, undo).settings.theme, "dark");
});

test("Undo and Redo come to another game just where the step that they cross did", () => {
  const crosses = (step: Action) => {
    const played = after(start, moved(["1:3>0"]));
    const done = after(played, step);
    const [there, back, again] = [done, after(done, undo), after(done, undo, redo)].map(
      ({ work }) => work.gameNumber,
    );
    assert.deepEqual([back, again], [played.work.gameNumber, there]);
    return there !== back;
  };
  const cleared: Action = { type: "game edited", game: gameOf("grim()"), replaces: true };
  const restarted: Action = { type: "game edited", game: gameOf("nim(0,6)") };
  for (const step of [opened("nim(1)"), visited({ position: "nim(2)" }), cleared, restarted])
    assert.ok(crosses(step), step.type);
  for (const step of [hide, moved(["1:3>0", "2:5>1"])]) assert.ok(!crosses(step), step.type);
});
