import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { gameOffer } from "../../web/src/links/game-offer.ts";
import { stateOf } from "../../web/src/links/offers.ts";
import { compared, gamesTyped } from "../../web/src/screens/equal/slice.ts";
import { studyChosen } from "../../web/src/screens/lab/slice.ts";
import { sheetMade } from "../../web/src/screens/teach/slice.ts";
import { deskOf } from "../../web/src/state/desk.ts";
import { fieldsOf } from "../../web/src/state/fields.ts";
import { screenIds } from "../../web/src/state/slices.ts";
import { firstState, type State } from "../../web/src/state/state.ts";
import { openDeckOf } from "../../web/src/state/work.ts";
import { after, deckOf, gameOf, moved, start, visited, written } from "./actions.ts";

const asJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

function reloaded({ work }: State, unsavedDecks: string[], stored = {}): State {
  const unsaved = { unsavedDecks, unsavedForms: work.typedForms };
  const [desk, fields] = [asJson(deskOf(work, unsaved)), asJson(fieldsOf(work))];
  return after(
    firstState,
    { type: "decks read", decks: stored },
    { type: "reloaded", desk },
    visited(fields),
  );
}

const busy = after(
  start,
  written("deck-2.a", "Exam"),
  { type: "slide shown", game: gameOf("nim(3,5)"), deck: deckOf("Exam"), index: 0 },
  { type: "move made", game: gameOf("nim(3,5)", "1:3>0", "2:5>1"), isReply: false, isLast: false },
  { type: "moves walked", game: { ...gameOf("nim(3,5)", "1:3>0", "2:5>1"), history: ["1:3>0"] } },
  { type: "seated", seats: ["human", "fair"] },
  { type: "simulation set", simulation: { games: 100 } },
  sheetMade({ model: "nim(4)", seed: 2, positions: ["nim(5)"] }),
  gamesTyped({ b: "nim(9)" }),
  studyChosen("claim"),
  { type: "form filled", study: "claim", fields: { claim: "my own" } },
);

for (const screen of screenIds()) {
  test(`a reload on the screen "${screen}" brings back the work of every screen`, () => {
    const before = after(busy, { type: "screen chosen", screen });
    assert.deepEqual(reloaded(before, ["deck-2.a"]).work, { ...before.work, gameNumber: 1, drafting: null });
  });
}

test("a reload never puts an unsaved deck over the one in storage", () => {
  const { work } = reloaded(busy, ["deck-2.a"], { "deck-2.a": deckOf("Stored") });
  assert.deepEqual(Object.values(work.decks), [deckOf("Stored"), deckOf("Exam")]);
  assert.equal(openDeckOf(work).title, "Exam");
  assert.deepEqual(reloaded(busy, []).work.decks, {});
});

test("a link leaves the other screens' work alone, and never replaces a deck", () => {
  const { work } = after(busy, visited({ screen: "teach", view: { deck: deckOf("Theirs") } }));
  assert.deepEqual(
    [work.decks, work.forms, compared.of(work).b],
    [busy.work.decks, busy.work.forms, "nim(9)"],
  );
  assert.deepEqual(work.chosenDeck, deckOf("Theirs"));
});

test("Back to an earlier state of one's own deck opens it as it is now", () => {
  const back = visited({ screen: "teach", view: { deck: deckOf("Draft") } }, "deck-2.a");
  assert.equal(openDeckOf(after(busy, back).work).title, "Exam");
});

test("the link to a game holds none of the rest", () => {
  const linkOf = ({ work }: State) => {
    const contents = gameOffer.contents(work, undefined);
    return typeof contents === "string" ? contents : stateOf(contents);
  };
  const game = { position: "nim(3,5)", history: ["1:3>0"] };
  assert.deepEqual(linkOf(busy), { ...game, lines: [["1:3>0", "2:5>1"]], seats: ["human", "fair"] });
  assert.deepEqual(
    linkOf(after(start, moved(["1:3>0"]), { type: "seated", seats: ["human", "human"] })),
    game,
  );
});

test("the Simulator's seats in a link become the one set of seats", () => {
  const fields = { seats: ["human", "fair"], screen: "simulator", view: { seats: ["random", "human"] } };
  assert.deepEqual(after(start, visited(fields)).work.seats, ["random", "human"]);
});

for (const line of readFileSync("tests/data/page-links.jsonl", "utf8").trim().split("\n")) {
  const { name, state } = JSON.parse(line);
  test(`the fields of ${name} are read and written unchanged`, () => {
    assert.deepEqual(fieldsOf(after(firstState, visited(state)).work), state);
  });
}

test("fields and desks of any type are read without a fault, and can be written again", () => {
  const record = (names: string, value: fc.Arbitrary<unknown>) =>
    fc.dictionary(fc.constantFrom(...names.split(" ")), value);
  const junk = fc.jsonValue({ maxDepth: 2 });
  const nested = fc.oneof(junk, record("deck sheet seats study form puzzle why a b slides", junk));
  const fields = record(
    "position history lines line earlierRules untouched layout seats reveal view chrome students more",
    nested,
  );
  const desk = record("simulation teachTab decks chosenDeck sheet equal study forms typedForms", nested);
  const isRead = (screen: string, given: object, desk: Record<string, unknown>) => {
    const { work } = after(start, { type: "reloaded", desk }, visited({ ...given, screen }));
    assert.equal(fieldsOf(work).screen ?? "play", screen);
  };
  fc.assert(fc.property(fc.constantFrom(...screenIds()), fields, desk, isRead), { seed: 1, numRuns: 500 });
});
