import { expect, test } from "./fixtures.ts";

test("a 30-vertex graph gets its winner under both orders, and after each move", async ({ app, page }) => {
  await app.open("grim(gnp(30,0.3,2))");
  await app.expectWinner(2);
  await expect(page.locator(".stage .vertex.loss")).toHaveCount(30);
  await expect(page.locator("[data-order=compensation] dd")).toHaveText("Player 1 wins");
});

test("a graph too large for the page says what it needs, and how to solve it natively", async ({
  app,
  page,
}) => {
  await app.open("grim(gnp(35,0.25,1))");
  await expect(page.locator("#too-large")).toContainText(/needs [\d.]+ GB of memory/);
  await expect(page.getByLabel("Command that solves")).toHaveValue(/^nimlab solve 'grim\(".+"\)' --time/);
  await app.button("Stop").click();
  await app.expectAccessible();
});
