// What the page has left in a browser's storage. The files are frozen: add keys to them, and never change one.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.ts";

for (const [version, file] of [
  [1, "browser-storage"],
  [2, "browser-storage-2"],
]) {
  const stored = JSON.parse(readFileSync(`tests/data/${file}.json`, "utf8"));

  test(`the settings, games and decks that a browser kept in version ${version} all open whole`, async ({
    app,
    page,
    served,
  }) => {
    const shown = () => page.evaluate(() => history.state?.nimlab);
    await app.open("nim(1)", served);
    await page.evaluate((items) => {
      for (const [key, value] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(value));
    }, stored);
    await app.reload();
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    expect(await app.shareLink()).toMatch(/^https:\/\/example\.org\/nimlab\/#/);

    await app.menu("Recent games");
    await app.button(/^grim\(a-b.*after move 1$/).click();
    await expect.poll(shown).toMatchObject(stored[`nimlab.recent-${version}`][1].state);

    await app.screen("Teach");
    await expect
      .poll(shown)
      .toMatchObject({ view: { deck: stored[`nimlab.deck-${version}.1798208171018.6ojns0`] } });
  });
}
