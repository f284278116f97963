// The rules and claims that a user wrote outlast the tab. tests/data/written-1.json is frozen.
import { readFileSync } from "node:fs";
import { App, expect, test } from "./fixtures.ts";

const [rule, claim] = ["n -> n - k for k in 1..2 where k <= n", "for n in 1..2 on nim(n): N"];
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
  await app.field("Rule").fill(rule);
  await app.button("Close").click();
  await openClaims(app);
  await app.field("Claim").fill(claim);
  await page.close();

  const again = new App(await context.newPage());
  await again.open("", served);
  await again.menu("Write a game");
  await expect(again.field("Rule")).toHaveValue(rule);
  await again.button("Take this rule off the list").click();
  await expect(again.button(/^Yours/)).toHaveCount(0);
  await again.button("Close").click();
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
  await expect(again.page.locator("#rule-verdict")).toHaveText("Player 1 wins · nimber ∗3");
  await again.button(/^Yours: n -> n - 2/).click();
  await expect(again.field("Start")).toHaveValue("5");
  await again.button("Close").click();
  await openClaims(again);
  await expect(again.page.locator(".lab-claim")).toContainText("Holds on 10 cases");
  await expect(again.page.getByLabel("Seconds for each case")).toHaveValue("3");
});
