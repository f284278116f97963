import { type App, expect, test } from "./fixtures.ts";

const why = (app: App) => app.page.locator("#why-text");
const results = (app: App) => app.page.getByRole("region", { name: "Results" });

test("Why names the piles to lower, and who moves into balance", async ({ app }) => {
  await app.open("nim(100,200,300,400); players 3; misere");
  await expect(why(app)).toHaveAttribute("data-account", "columns");
  for (const words of [
    /modulo 3/,
    /takes 2 piles.*pile 3 to \d+ and pile 4 to/,
    /Player 2 moves into balance/,
  ]) {
    await app.button("Next step").click();
    await expect(why(app)).toContainText(words);
  }
  await app.open("nim(1,1,1,9); players 3; misere");
  await expect(why(app)).toContainText("comes down to single counters");
});

test("a misère game shows its genus and its form, but not while the answers are hidden", async ({
  app,
  page,
}) => {
  await app.open("kayles(5); misere");
  await expect(page.locator("#genus")).toHaveText("4¹⁴⁶ wild");
  await app.choose("Explanation", "form");
  await expect(page.locator("#why .vertex")).toHaveCount(5);
  await app.button("Next step").click();
  await expect(why(app)).toContainText("It is wild");
  await app.expectAccessible();
  await app.button("Hide the answers").click();
  await expect(page.locator("#genus")).toHaveCount(0);
});

test("Equal tells two misère games apart, with sums that can be played", async ({ app, page }) => {
  await app.open("nim(1)");
  await page.getByRole("button", { name: "Equal", exact: true }).click();
  await app.field("G").fill("kayles(4); misere");
  await app.field("G′").fill("nim(1)");
  await expect(page.locator("#equal-error-b")).toContainText("after both");
  await app.field("G′").fill("nim(1); misere");
  await expect(page.locator("#equal-verdict")).toHaveText("G and G′ are equal");
  await app.field("G").fill("kayles(8); misere");
  await expect(page.locator("#equal-forms")).toContainText("1¹³");
  await app.button("Play G′ + H").click();
  await expect(app.position).toHaveValue(/^nim\(1\) \+ nim\(.*misere$/);
});

test("the Lab gives a quotient, and proves a claim or says that it only sampled", async ({
  app,
  elsewhere,
}) => {
  await app.openStudy("Quotients");
  await expect(results(app)).toContainText(/order 40.*period 12 from heap 71/);
  await expect(results(app)).toContainText("b³ = b");
  await app.expectAccessible();
  await app.field("Octal code or heap game").fill("0.07");
  await app.field("Last heap").fill("14");
  await expect(results(await elsewhere(await app.shareLink()))).toContainText("up to heap 14 has order 24");

  await app.openStudy("Claims");
  await app.field("Claim").fill("for n in 1.. on kayles(n): N");
  await expect(results(app).locator(".lab-verdict")).toHaveText("Proved");
  await app.field("Claim").fill("for n in 3.. by 2 on grim(path(n)): N");
  await expect(results(app)).toContainText("only a sample");
  await expect(results(app).locator(".lab-verdict")).toHaveText("Open");
});

test("the page solves a graph that it cannot build", async ({ app }) => {
  await app.open("grim(K(10^9,10^9,5))");
  await app.expectWinner(1);
  await expect(app.page.locator("#nimber")).toHaveText("∗1");
});
