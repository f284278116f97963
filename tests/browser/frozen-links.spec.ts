// Links that the page has made. The files are frozen: add lines to them, and never change one.
import { readFileSync } from "node:fs";
import { expect, fileAddress, test } from "./fixtures.ts";

const linesOf = (name: string) => readFileSync(`tests/data/${name}.jsonl`, "utf8").trim().split("\n");

for (const line of ["page-links", "student-links"].flatMap(linesOf)) {
  const { name, fragment, state, shows } = JSON.parse(line);
  test(`a link to ${name} opens whole`, async ({ app, page }) => {
    await app.visit(`${fileAddress}#${fragment}`);
    await expect(page.locator("main")).toContainText(shows);
    await expect.poll(() => page.evaluate(() => history.state?.nimlab)).toMatchObject(state);
  });
}
