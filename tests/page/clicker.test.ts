import assert from "node:assert/strict";
import { test } from "node:test";
import type { Action } from "../../web/src/state/actions.ts";
import type { State } from "../../web/src/state/state.ts";
import { after, deckOf, gameOf, opened, start } from "./actions.ts";

const reading = { account: "columns", step: 2 };
const explaining = after(start, { type: "explained", why: { enlarged: true, reading } });
const move: Action = {
  type: "move made",
  game: gameOf("nim(3,5)", "2:5>3"),
  isReply: false,
  isLast: false,
  isClick: true,
};

const clickedBack = (state: State) =>
  after(state, { type: "clicked back", click: state.passing.clicks.at(-1) ?? {} });
const seen = ({ work: { game, reveal, why, showing } }: State) => ({ game, reveal, why, showing });

test("the clicker's move and the closing of the explanation are one change", () => {
  const asked = after(explaining, { type: "noted", passing: { computer: "click" } });
  assert.equal(asked.work, explaining.work);
  const { work } = after(asked, move);
  assert.deepEqual([work.why.enlarged, work.game?.history], [false, ["2:5>3"]]);
});

test("presses are taken back one by one", () => {
  const presses: Action[] = [
    move,
    { type: "slide shown", game: gameOf("nim(1,2)"), deck: deckOf("A"), index: 0, isClick: true },
    { type: "revealed", stage: 1, isClick: true },
    { type: "explained", why: { enlarged: true, reading }, isClick: true },
    { type: "deck ended", isClick: true },
  ];
  let state = after(explaining, ...presses);
  for (let left = presses.length - 1; left >= 0; left--) {
    state = clickedBack(state);
    assert.deepEqual(seen(state), seen(after(explaining, ...presses.slice(0, left))));
  }
  assert.deepEqual(state.passing.clicks, []);
});

test("what is done while the clicker's move is being found is no part of that press", () => {
  const asked = after(explaining, { type: "noted", passing: { computer: "click" } });
  assert.equal(clickedBack(after(asked, { type: "revealed", stage: 1 }, move)).work.reveal, 1);
  const left = after(asked, { type: "revealed", stage: 1, isClick: true }, opened("nim(9)"));
  assert.deepEqual([left.passing.clicks, left.passing.computer], [[], "nothing"]);
});
