import { expect, test } from "./fixtures.ts";

const grid5x5 = "XhEAHCPAGG?P?P?G_AG?O?@C?AG?AG?@C??O??AG??G_??P???P";

test("a pasted graph is solved, marked at every vertex, and played out as predicted", async ({
  app,
  page,
}) => {
  await app.open();
  await app.paste(`grid-5x5\t${grid5x5}\t2\n`);
  await expect(page.locator("#reading")).toContainText("graph6, 25 vertices");
  await expect(page.locator("#nimber")).toHaveText("∗2");
  await expect(page.locator(".stage .vertex .badge")).toHaveCount(25);

  const predicted = await page.locator("[data-order=compensation] dd").innerText();
  await app.choose("Order of play", "Compensation");
  await expect(app.position).toHaveValue(/order compensation/);
  const winner = predicted.replace(/\D/g, "");
  const vertices = page.locator(".stage .vertex:not(.gone)");
  for (let left = 25; left > 0; left = await vertices.count()) {
    await app.expectWinner(winner);
    await expect(page.locator(".stage .vertex .badge")).toHaveCount(left);
    await app
      .onBoard(new RegExp(`^Take vertex .*: ${predicted}`))
      .first()
      .click();
    await expect(vertices).not.toHaveCount(left);
  }
  await expect(app.verdict).toHaveText(`Player ${winner} has won`);
});

test("the computer wins a won game, and does not move while the game is walked", async ({ app, page }) => {
  await app.open("nim(2,2)");
  await app.choose("Opponent", "You are 1, against the computer");
  await app.onBoard(/^Take 1 from pile 1/).click();
  await expect(app.position).toHaveValue(/^nim\(1, ?1\)/);
  await app.onBoard(/^Take 1 from pile 2/).click();
  await expect(app.verdict).toHaveText("Player 2 has won");
  await expect(page.locator("#announcer")).toHaveText(
    "Player 2: take 1 from pile 1, leaving 0. Player 2 has won.",
  );
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".turn-strip")).toContainText("to move");
  await page.keyboard.press("Control+z");
  await expect(app.position).toHaveValue(/^nim\(1, ?1\)/);
});

test("moves form a tree that the arrow keys walk", async ({ app, page }) => {
  const press = async (key: string, position: RegExp) => {
    await page.keyboard.press(key);
    await expect(app.position).toHaveValue(position);
  };
  await app.open("nim(3,5)");
  await app.onBoard(/^Take 3 from pile 1/).click();
  await expect(app.position).toHaveValue(/^nim\(0, ?5\)/);
  await press("Space", /^nim\(0, ?0\)/);
  await press("Home", /^nim\(3, ?5\)$/);
  await app.onBoard(/^Take 1 from pile 2/).click();
  await expect(app.position).toHaveValue(/^nim\(3, ?4\)/);
  await press("ArrowUp", /^nim\(0, ?5\)/);
  await press("ArrowRight", /^nim\(0, ?0\)/);
  await press("ArrowLeft", /^nim\(0, ?5\)/);
  await press("ArrowDown", /^nim\(3, ?4\)/);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Next variation");
});

test("hidden answers are nowhere in the page, and return in stages", async ({ app, page }) => {
  await app.open("grim(path(2)) + nim(3,5)");
  await app.expectWinner(1);
  await page.keyboard.press("h");
  await expect(app.verdict).toHaveText("Who wins?");
  await app.reload();
  await expect(app.verdict).toHaveText("Who wins?");
  const giveaway = /data-winner|Player \d wins|∗|⊕|nim-sum \d|class="[^"]*\b(win|loss|binary)\b/;
  expect(await page.locator("#app").innerHTML()).not.toMatch(giveaway);

  await app.button("Reveal the winner").click();
  await app.expectWinner(1);
  expect(await page.locator("#app").innerHTML()).not.toMatch(/∗|⊕/);
  await app.button("Reveal the value").click();
  await expect(page.locator(".stage .nim-sum")).toHaveText("∗1 ⊕ ∗6 = ∗7");
  await expect(page.locator(".win, .loss")).toHaveCount(0);
  await app.button("Reveal the moves").click();
  await expect(page.locator("#moves button.win")).toHaveAttribute("data-move", "2/2:5>2");
});

test("a bad position is marked, and the board stays as it was", async ({ app, page }) => {
  await app.open("grim(wheel(6))");
  await app.type("grim(whel(6))");
  await expect(page.locator("#position-error mark")).toHaveText("whel");
  await expect(page.locator("#position-error")).toContainText("wheel");
  await expect(page.locator(".stage .vertex")).toHaveCount(6);
  await app.type("nim(1,2,3)");
  await app.expectWinner(2);
  await expect(page.locator("#position-error")).toBeEmpty();
});

test("the rules change under a game in progress", async ({ app }) => {
  await app.open("nim(1,1,1)");
  await app.onBoard(/^Take 1 from pile 1/).click();
  await app.choose("Ending", "Misère");
  await app.expectWinner(2);
  await expect(app.position).toHaveValue(/^nim\(0,1,1\); misere/);
  // A move that was made among two players is nobody's among three.
  await app.choose("Players", "3 players");
  await expect(app.position).toHaveValue("nim(1,1,1); players 3; misere");
  await app.expectWinner(1);
});
