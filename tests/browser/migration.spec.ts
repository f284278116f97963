// What releases up to 0.2 stored keeps its meaning, where today's notation reads it otherwise.
import { expect, fileAddress, test } from "./fixtures.ts";

const rule = (condition: string) => `game(n -> n - k for k in 1..n where ${condition} @ 10)`;
const [stored, earlier, meant] = ["k = 1 mod 3", "k = (1 mod 3)", "k = 1 (mod 3)"].map(rule);
const deck = (position: string) => ({ title: "Thirds", slides: [{ title: "One", position }] });

test("a typed link with two readings offers both, and opens neither by itself", async ({ app, page }) => {
  await app.visit(`${fileAddress}#${stored}`);
  const dialog = page.getByRole("dialog", { name: "Which game do you mean?" });
  await expect(dialog.locator("code")).toHaveText([meant, earlier]);
  await expect(app.verdict).toBeHidden();
  await app.expectAccessible();
  await app.button(/before version 0\.3/).dblclick();
  await expect(dialog).toBeHidden();
  await expect(app.position).toHaveValue(earlier);
  await app.expectWinner(2);

  await app.visit(`${fileAddress}#${stored}`);
  await app.button(/on paper/).click();
  await expect(app.position).toHaveValue(meant);
  await app.expectWinner(1);
});

test("the page's own address never has two readings", async ({ app, page, elsewhere }) => {
  const position = "edge-geography(a>b, b>a, a>b @ a)";
  await app.open("nim(1)");
  await app.type(position);
  await expect(page).toHaveURL(/#v2/);
  await expect((await elsewhere(page.url())).position).toHaveValue(position);
});

test("stored games and decks are spelt out, once", async ({ app, page, served }) => {
  await app.open("nim(1)", served);
  await page.evaluate(
    ([games, talk]) => {
      localStorage.setItem("nimlab.recent-1", JSON.stringify(games));
      localStorage.setItem("nimlab.deck-1.a", JSON.stringify(talk));
    },
    [[{ id: "a", time: 1, state: { position: stored, history: ["1:10>9"] } }], deck(stored)],
  );
  for (let visit = 0; visit < 2; visit++) {
    await app.reload();
    await app.screen("Teach");
    await expect(app.deck("Thirds")).toHaveCount(1);
    await expect
      .poll(() => page.evaluate(() => history.state?.nimlab.view?.deck))
      .toMatchObject(deck(earlier));
  }
  await app.menu("Recent games");
  await app.button(/k = \(1 mod 3\).*after move 1$/).click();
  await expect(app.position).toHaveValue(`${earlier.replace("10", "9")}; turn 2`);
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => /(recent|deck)-1/.test(key))),
  ).toEqual([]);
});

test("a deck that full storage will not take back is shown, and not lost", async ({ app, page, served }) => {
  await app.open("nim(1)", served);
  await page.evaluate((talk) => localStorage.setItem("nimlab.deck-1.a", JSON.stringify(talk)), deck(stored));
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (key.includes("deck-2")) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  await app.reload();
  await app.screen("Teach");
  await expect(app.deck("Thirds")).toHaveCount(1);
  expect(await page.evaluate(() => JSON.parse(localStorage["nimlab.deck-1.a"]))).toEqual(deck(stored));
});

test("an entry of the browser's history is spelt out too", async ({ app, page, served }) => {
  await app.open("nim(1)", served);
  await expect.poll(() => page.evaluate(() => localStorage["nimlab.recent-2"])).toContain("nim(1)");
  const desk = { study: "claim", forms: { claim: { claim: "for n in 0..5: n = 0 mod 3" } } };
  await page.evaluate((entry) => history.replaceState(entry, ""), {
    id: "a",
    nimlab: { position: stored },
    desk,
  });
  await app.reload();
  await expect(app.position).toHaveValue(earlier);
  await app.screen("Lab");
  await expect(app.field("Claim")).toHaveValue("for n in 0..5: n = (0 mod 3)");
});
