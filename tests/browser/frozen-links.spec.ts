// Links that the page has made. The file is frozen: add lines to it, and never change one.
import { readFileSync } from "node:fs";
import { expect, fileAddress, test } from "./fixtures.ts";

for (const line of readFileSync("tests/data/page-links.jsonl", "utf8").trim().split("\n")) {
  const { name, fragment, state, shows } = JSON.parse(line);
  test(`a link to ${name} opens whole`, async ({ page, app: _ }) => {
    await page.goto(`${fileAddress}#${fragment}`);
    await expect(page.locator("main")).toContainText(shows);
    await expect.poll(() => page.evaluate(() => history.state?.nimlab)).toMatchObject(state);
  });
}
