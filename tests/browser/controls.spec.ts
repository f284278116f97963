// Controls do what was meant.
import type { Locator } from "@playwright/test";
import { type App, expect, test } from "./fixtures.ts";

const edit = (app: App) => app.page.getByRole("radio", { name: "Edit" }).click();

/** Presses one spot again and again, without waiting for the page. */
async function hammer({ page }: App, button: Locator, times: number) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await button.boundingBox()) ?? {};
  await page.mouse.click(x + width / 2, y + height / 2, { clickCount: times });
}

test("fast presses on one spot all count", async ({ app }) => {
  await app.open("nim(1)");
  await hammer(app, app.button("Add a pile"), 12);
  await expect(app.position).toHaveValue(`nim(1${",4".repeat(12)})`);
  await hammer(app, app.button("Add a pile"), 1);
  await expect(app.position).toHaveValue(`nim(1${",4".repeat(13)})`);
  await app.open("chomp(2x2)");
  await hammer(app, app.button("More columns"), 3);
  await expect(app.position).toHaveValue("chomp(2x5)");
  await app.open("grim(K(1,1))");
  await hammer(app, app.button("Add a part"), 3);
  await expect(app.position).toHaveValue("grim(K(1,1,2,2,2))");
  await app.open("grim(a-b)");
  await edit(app);
  await hammer(app, app.button("Vertex"), 3);
  await expect(app.position).toHaveValue("grim(a-b, c, d, e)");
  await app.open("grim(K(2,2))");
  await edit(app);
  const place = await app.button("Vertex").boundingBox();
  await app.button("Vertex").click();
  await expect(app.page.getByLabel("Graph family")).toHaveValue("");
  expect(await app.button("Vertex").boundingBox()).toEqual(place);
});

test("a double click is one move, however slow", async ({ app, page }) => {
  await app.open("nim(9)");
  await app.expectWinner(1);
  await page.locator("#moves button").nth(1).dblclick({ delay: 150 });
  await app.open("kayles(9)");
  await page.locator(".stage .marker").nth(1).dblclick({ delay: 150 });
  await expect(page.locator(".moves-so-far li")).toHaveCount(1);
  await page.goBack();
  await expect(app.position).toHaveValue(/^nim\(\d\); turn 2$/);
});

test("the computer waits while a position is set, and keeps off the user's seat", async ({ app, page }) => {
  await page.clock.install();
  await app.open("nim(1,1,1)");
  await app.choose("Opponent", "2");
  await expect(app.position).toHaveValue(/turn 2$/);
  await page.keyboard.press("Home");
  for (const [pile, size] of ["3", "4", "5"].entries()) {
    await page.getByLabel(`Pile ${pile + 1}`, { exact: true }).fill(size);
    await expect(app.button("Let the computer move")).toBeVisible();
    // Longer than the computer's pause.
    await page.clock.fastForward(2000);
  }
  await expect(app.position).toHaveValue("nim(3,4,5)");
  await app.button("Let the computer move").click();
  await expect(app.position).toHaveValue("nim(1,4,5); turn 2");

  await app.choose("Players", "3");
  await expect(page.getByLabel("Opponent")).toHaveValue("2");
  await app.choose("Opponent", "3");
  await app.choose("Players", "2");
  await expect(page.getByLabel("Opponent")).toHaveValue("2");
});

test("the computer answers a person in the Simulator, and in a deck", async ({ app, page }) => {
  await app.open("nim(4,4,4); players 3");
  await app.screen("Simulator");
  await app.choose("Player 1", "human");
  await app
    .button(/^Take 1 from pile 1, leaving 3/)
    .first()
    .click();
  await expect(app.position).toHaveValue(/turn 4$/);
  await app.screen("Teach");
  await app.button("Present Nim and XOR").click();
  await app.button(/^Take 1 from pile 1/).click();
  await expect(page.locator(".moves-so-far li")).toHaveText([
    /P1 Take 1 from pile 1/,
    /P2 Take 1 from pile 2/,
  ]);
});

test("a digraph's tools leave its arcs alone, and it can be cleared", async ({ app, page }) => {
  await app.open("token(a>b,b>c@a)");
  await edit(app);
  await app.button("Select vertex b").click();
  await expect(page.locator(".vertex-delete")).toHaveCount(0);
  await app.button("More tokens").click();
  await expect(app.position).toHaveValue("token(a>b, b>c @ a, b)");
  await app.button("Select vertex c").click();
  await app.button("Delete vertex c").click();
  await expect(app.position).toHaveValue("token(a>b @ a, b)");
  await app.button("Clear").click();
  await expect(page.locator(".stage .vertex")).toHaveCount(0);
  await expect(page.locator(".play")).not.toContainText(/Game over|has won/);
  await app.button("Vertex").click();
  await expect(app.position).toHaveValue("token('0' @ 0)");
  await expect(app.verdict).toHaveText("Nothing to play yet");
});

test("a subtraction set is clicked together, and an error goes with its cause", async ({ app, page }) => {
  await app.open("subtraction({1}, 9)");
  const number = (name: string) => page.locator(".switches").getByRole("button", { name });
  await number("1").click();
  await expect(page.locator("#toast")).toContainText("at least one number");
  for (const name of ["2", "3", "4", "7", "3"]) await number(name).click();
  await expect(app.position).toHaveValue("subtraction({1,2,4,7}, 9)");
  await expect(page.locator("#toast")).toBeEmpty();
});

test("the keyboard's focus stays on the board through a move and its reply", async ({ app, page }) => {
  for (const position of ["nim(3,5,7)", "grim(grid(3,4))", "cram(4,4)"]) {
    await app.open(position);
    // Until the link has opened, the verdict and the board are those of the last game.
    await expect(app.position).toHaveValue(position);
    await app.choose("Opponent", "1");
    // Why may bring a board of its own.
    await page.locator(".stage .board [role=button]").last().press("Enter");
    await expect(app.position).toHaveValue(/turn 3$/);
    await expect(page.locator(".stage .board [role=button]:focus")).toHaveCount(1);
  }
});

test("Fibonacci Nim and Hackenbush are drawn, edited, played, explained, shared and set", async ({
  app,
  page,
  elsewhere,
}) => {
  await app.open("hackenbush(0-1,1-2@0)");
  await edit(app);
  await app.button("Select vertex 1").click();
  await app.button("Join 1 and 2").click();
  await app.button("Select vertex 2").click();
  await app.button("Loop").click();
  await expect(app.position).toHaveValue("hackenbush(0-1, 1-2, 1-2, 2-2 @ 0)");
  await expect(page.locator("#nimber")).toHaveText("∗2");
  await page.getByRole("radio", { name: "Play" }).click();
  await app
    .button(/^Nim|^Green|^Hackenbush/)
    .first()
    .click();
  await app.button(/^Add Fibonacci Nim/).click();
  await page.getByLabel("Pile 1", { exact: true }).fill("8");
  await expect(app.position).toHaveValue(/\+ fibonacci\(8\)$/);
  await page
    .locator(".stage")
    .getByRole("button", { name: /^Cut the loop at 2/ })
    .click();
  await page
    .locator(".stage")
    .getByRole("button", { name: /^Take 2 from pile 1/ })
    .click();
  await expect(page.locator("#why-text")).toHaveAttribute("data-account", "sum");
  await app.choose("Ending", "misere");
  await expect(page.locator("#why-text")).toHaveAttribute("data-account", "dialogue");
  await expect((await elsewhere(await app.shareLink())).position).toHaveValue(
    await app.position.inputValue(),
  );
  await app.screen("Teach");
  await page.getByRole("radio", { name: "Exercises" }).click();
  await page.getByRole("radio", { name: "Key" }).click();
  await expect(page.locator(".sheet li > p strong")).toHaveText(Array(6).fill(/^Player [12] wins\.$/));
});

test("a setting that is refused leaves its field", async ({ app, page }) => {
  const cases = [
    ["subtraction({1,3}, 9)", ".setting input", "{0}"],
    ["octal(0.77, 9)", ".setting input", "0.9"],
    ["nim(3); order 1,1,(1,2)", ".setup-bar input", "1,2"],
    ["nim(5)", ".count-field", "9".repeat(30)],
  ] as const;
  for (const [position, selector, refused] of cases) {
    await app.open(position);
    await expect(app.position).toHaveValue(position);
    const field = page.locator(selector).first();
    const held = await field.inputValue();
    await field.fill(refused);
    await field.press("Enter");
    await expect(page.locator("#toast .error")).toBeVisible();
    await expect(field, position).toHaveValue(held);
    await expect(app.position).toHaveValue(position);
  }
});
