// The main ways through the page, in Safari's engine.
import { after, test } from "node:test";
import { keys, startWebKit } from "./driver.ts";

const page = await startWebKit();
after(page.stop);

const named = (label: string) => `[aria-label^="${label}"]`;

/** A position opens a moment after its address does, and sets aside what was pressed meanwhile. */
async function play(position: string) {
  await page.open(position);
  await page.expect("#position", new RegExp(`^${position.replace(/\W/g, "\\$& ?")}`));
}

test("a graph is solved, explained and played", async () => {
  await play("grim(grid(5,5))");
  await page.expect("#nimber", /^∗2$/);
  await play("grim(petersen)");
  await page.expect("#why-text", /Every move of Player 1 loses/);
  await page.point('.stage [data-vertex="0"]');
  await page.expect(".moves-so-far", /P1 Take vertex 0/);
  await page.expect("#verdict", /^Player 2 wins$/);
});

test("the computer replies, and Undo and Reload keep the game", async () => {
  await play("nim(2,2)");
  await page.click(`${named("Opponent")} [value="1"]`);
  await page.point(`.stage ${named("Take 1 from pile 1")}`);
  await page.expect("#position", /^nim\(1,1\); turn 3$/);
  await page.click(named("Add a pile"));
  await page.expect("#position", /^nim\(1,1,4\)$/);
  await page.click(named("Undo"));
  await page.expect("#position", /^nim\(1,1\); turn 3$/);
  await page.reload();
  await page.expect(".moves-so-far", /P2 Take 1 from pile 2/);
});

test("a link opens with its answers hidden", async () => {
  await play("nim(1,4);misere");
  await page.click(named("Hide the answers"));
  await page.click(named("Share"));
  await page.expect(named("Share link"), /#v2/);
  const link = await page.read(named("Share link"));
  await page.click(named("Close"));
  await page.click(named("Show all answers"));
  await play("nim(9)");
  await page.open(link);
  await page.expect("#rules", /misère/);
  await page.expect("#verdict", /^Who wins\?$/);
  await page.click(named("Show all answers"));
});

test("three players play misère Nim out", async () => {
  await play("nim(1,4);players 3;misere");
  await page.screen("Simulator");
  await page.click(".transport .run");
  await page.expect("#verdict", /^Player 1 has won$/);
  await page.expect("#review-summary", /No move changed/);
});

test("a deck is kept through a reload, and presented by clicker", async () => {
  await play("nim(1,2)");
  await page.press("a");
  await page.screen("Teach");
  await page.type(named("Note of slide 1"), "Guess");
  await page.reload();
  await page.click(`${named("The open deck")} .primary`);
  await page.expect(".slide-banner", /Guess/);
  await page.expect("#verdict", /^Who wins\?$/);
  await page.press(keys.pageDown);
  await page.expect("#verdict", /^Player 1 wins$/);
  await page.press(keys.pageUp);
  await page.expect("#verdict", /^Who wins\?$/);
  await page.click(named("Stop presenting"));
  await page.click(named("Show all answers"));
});

test("a rule of one's own is solved", async () => {
  await play("game(n -> n - k^2 for k in 1..sqrt(n) @ 29)");
  await page.expect("#nimber", /^∗5$/);
});

test("the Lab fills in a table", async () => {
  await page.screen("Lab");
  await page.expect(".lab-notes", /The winner differs in \d+ of 100 cells/);
});
