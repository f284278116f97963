// The rules and claims that a user wrote outlast the tab. tests/data/written-1.json is frozen.
import { readFileSync } from "node:fs";
import { App, expect, test } from "./fixtures.ts";

const [rule, claim] = ["game(name='Mine', n -> n - 1 where n > 0 @ 3)", "for n in 1..2 on nim(n): N"];
const ownClaims = ({ page }: App) => page.getByRole("combobox", { name: "Example" }).getByText(/^Yours/);

async function openClaims(app: App) {
  await app.screen("Lab");
  await app.button("Claims").click();
}

test("a rule and a claim are there when the site is opened anew, until they are taken off their lists", async ({
  app,
  page,
  context,
  served,
}) => {
  await app.open("nim(1)", served);
  await app.menu("Write a game");
  await app.write(rule);
  await openClaims(app);
  await app.field("Claim").fill(claim);
  await page.close();

  const again = new App(await context.newPage());
  await again.open("", served);
  await again.menu("Write a game");
  await expect(again.editor).toHaveText(rule);
  await again.button("Take this game off your shelf").click();
  await expect(again.page.locator("optgroup[label='Your games']")).toHaveCount(0);
  await openClaims(again);
  await expect(again.field("Claim")).toHaveValue(claim);
  await again.button("Take this off the list").click();
  await again.reload();
  await expect(again.field("Claim")).toHaveValue(claim);
  await expect(ownClaims(again)).toHaveCount(0);
});

test("two tabs add to one list, and Undo in one leaves the other's claim", async ({
  app,
  context,
  served,
}) => {
  const other = new App(await context.newPage());
  const theirs = "for G in trees(3) on grim(G): N";
  for (const tab of [app, other]) {
    await tab.open("nim(1)", served);
    await openClaims(tab);
  }
  await app.field("Claim").fill(claim);
  await expect(ownClaims(other)).toHaveCount(1);
  await other.field("Claim").fill(theirs);
  await expect(ownClaims(app)).toHaveText([`Yours: ${theirs}`, `Yours: ${claim}`]);
  await app.button("Undo").click();
  for (const tab of [app, other]) await expect(ownClaims(tab)).toHaveText([`Yours: ${theirs}`]);
});

test("where storage is full, the list still outlasts a reload", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await app.openStudy("Claims");
  await app.field("Claim").fill(claim);
  await app.choose("Example", "Bouton's theorem");
  await app.reload();
  await expect(ownClaims(app)).toHaveText([`Yours: ${claim}`]);
});

test("the rules and claims that a browser kept open whole", async ({ app, page, context, served }) => {
  await app.open("nim(1)", served);
  await page.evaluate(
    (text) => localStorage.setItem("nimlab.written-1", text),
    readFileSync("tests/data/written-1.json", "utf8"),
  );
  const again = new App(await context.newPage());
  await again.open("", served);
  await again.menu("Write a game");
  await expect(again.page.locator("#trial-verdict")).toContainText(/Player 1 wins.*nimber ∗3/);
  await again.choose("Your games, and the gallery", "n -> n - 2 where n >= 2 @ 5)");
  await expect(again.editor).toHaveText("game(n -> n - 2 where n >= 2 @ 5)");
  await again.choose("Your games, and the gallery", "Take 1 or 2");
  await expect(again.page.getByRole("slider", { name: "k" })).toHaveValue("2");
  await openClaims(again);
  await expect(again.page.locator(".lab-claim")).toContainText("Holds on 10 cases");
  await expect(again.page.getByLabel("Seconds for each case")).toHaveValue("3");
});
