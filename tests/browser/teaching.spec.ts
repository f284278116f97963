import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { pathToFileURL } from "node:url";
import { expect, fileAddress, test } from "./fixtures.ts";

test.use({ viewport: { width: 1024, height: 768 } });

test("a deck is built, reordered, kept and shared, and a link never overwrites one", async ({
  app,
  page,
  elsewhere,
}) => {
  await app.open("nim(1,2)");
  await page.keyboard.press("a");
  await app.type("grim(path(5))");
  await expect(app.vertex(4)).toBeVisible();
  await page.keyboard.press("a");
  await app.screen("Teach");
  await page.getByLabel("Title of the deck").fill("Mine");
  await page.getByLabel("Title of slide 2").fill("<b>a_1 & 50%</b>");
  await app.button("Move slide 2 up").click();
  await app.expectAccessible();
  const link = await app.shareLink("Deck with answers");

  expect((await app.saved("Save as a file")).content.toString()).toContain(
    "# Mine\n\n## <b>a_1 & 50%</b>\nposition: grim(path(5))\n",
  );

  const other = await elsewhere(link);
  await expect(other.page.getByLabel("Title of slide 1")).toHaveValue("<b>a_1 & 50%</b>");
  await other.page.getByLabel("Title of the deck").fill("Theirs");
  await page.goto(await other.shareLink("Deck with answers"));
  await expect(page.getByLabel("Title of the deck")).toHaveValue("Theirs");
  await page.getByLabel("Title of slide 1").fill("Changed");
  await page.reload();
  await app.deck("Mine").click();
  await expect(page.getByLabel("Title of slide 1")).toHaveValue("<b>a_1 & 50%</b>");
});

test("a deck file opens as Windows saves it, and a bad one names its line", async ({ app, page }) => {
  await app.open();
  await app.screen("Teach");
  async function bring(buffer: Buffer) {
    const choosing = page.waitForEvent("filechooser");
    await app.button("Open a file").click();
    await (await choosing).setFiles({ name: "talk.txt", mimeType: "text/plain", buffer });
  }
  const text = readFileSync("tests/data/decks/v1.deck", "utf8");
  await bring(Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(page.getByLabel("Title of slide 1")).toHaveValue("Zoë’s graph");
  await bring(Buffer.from(text.replace("nim(3)", "nmi(3)")));
  await expect(page.locator("#toast")).toContainText("talk.txt, line 5, column 42: no game");
  await app.button("Show slide 1").click();
  await expect(app.position).toHaveValue("grim('New York'-c, a-b, b-c) + nim(1); turn 2");
});

test("a deck outlives a reload where storage is full", async ({ app, page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await app.open("nim(1,2)");
  await app.screen("Teach");
  await app.button("Add this position").click();
  await expect(page).toHaveURL(/#v2/);
  const untitled = page.url();
  await page.getByLabel("Title of slide 1").fill("Kept");
  await expect(page).not.toHaveURL(untitled);
  await expect(page.getByRole("alert")).toContainText("will not store the deck");
  await page.reload();
  await expect(page.getByLabel("Title of slide 1")).toHaveValue("Kept");
});

test("a puzzle link checks the student's moves and plays on", async ({ app, page, elsewhere }) => {
  await app.open("nim(1,3)");
  await app.expectWinner(1);
  await app.button("Share").click();
  await app.button("As a puzzle").click();
  await expect(page.getByLabel("Puzzle link")).toHaveValue(/#/);
  const student = await elsewhere(await page.getByLabel("Puzzle link").inputValue());
  const banner = student.page.getByRole("region", { name: "Puzzle" });
  await expect(banner).toContainText("Find a winning move");
  await expect(student.verdict).toHaveText("Who wins?");
  await student.onBoard("Take 1 from pile 2, leaving 2").click();
  await expect(banner).toContainText("Not that one");
  await student.button("Try again").click();
  await student.onBoard("Take 2 from pile 2, leaving 1").click();
  await expect(banner).toContainText("Right");
  await expect(student.position).toHaveValue(/turn 3/);
  await student.onBoard(/^Take 1 from/).click();
  await expect(banner).toContainText("Solved");
});

test("an exercise sheet has a key, prints without the controls, and rides in its link", async ({
  app,
  page,
  elsewhere,
}) => {
  await app.open("nim(3,5,7)");
  await app.screen("Teach");
  await page.getByRole("radio", { name: "Exercises" }).click();
  const positions = page.locator(".sheet li > code");
  await expect(positions).toHaveCount(6);
  await expect(page.locator(".sheet")).not.toContainText(/Player \d wins/);
  const other = await elsewhere(await app.shareLink());
  await expect(other.page.locator(".sheet li > code")).toHaveText(await positions.allTextContents());

  await page.getByRole("radio", { name: "Key" }).click();
  for (const [index, text] of (await positions.allTextContents()).entries()) {
    const sum = text.match(/\d+/g)?.reduce((total, pile) => total ^ Number(pile), 0);
    await expect(page.locator(".sheet li").nth(index)).toContainText(
      `Player ${sum ? 1 : 2} wins. The nimber is ∗${sum}.`,
    );
  }
  await app.expectAccessible();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".sheet-controls")).toBeHidden();
});

test("an embedded board plays in a sandbox, and leaves the slide keys to the slides", async ({
  app,
  page,
  served,
}) => {
  await app.open("nim(1,2)", served);
  await app.button("Share").click();
  await app.button("Embed").click();
  await expect(page.getByLabel("Embed code")).toHaveValue(/^<iframe src="http/);
  const snippet = await page.getByLabel("Embed code").inputValue();
  const sandboxed = snippet.replace(" title", ' sandbox="allow-scripts" title');
  const html = `<link rel="icon" href="data:,"><body onkeydown="document.title += event.key">${sandboxed}`;
  const slides = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
  await new Promise<void>((listening) => slides.listen(0, "127.0.0.1", listening));
  await page.goto(`http://127.0.0.1:${(slides.address() as AddressInfo).port}/`);
  slides.close();
  const frame = page.frameLocator("iframe");
  await frame
    .locator(".stage")
    .getByRole("button", { name: /^Take 1 from pile 2/ })
    .click();
  await expect(frame.locator(".moves-so-far")).toContainText("Take 1 from pile 2");
  await page.keyboard.press("ArrowLeft");
  await expect(page).toHaveTitle("ArrowLeft");
});

test("the page downloads itself for offline use", async ({ app, page, served, elsewhere }, info) => {
  await app.open("nim(1,2)", served);
  const saving = page.waitForEvent("download");
  await app.menu("Download for offline use");
  await (await saving).saveAs(info.outputPath("nimlab.html"));
  const address = pathToFileURL(info.outputPath("nimlab.html")).href;
  expect(address).not.toBe(fileAddress);
  await (await elsewhere(`${address}#nim(4,4)`)).expectWinner(2);
});

test("on a phone, a deck that is chosen comes into view from its top", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.open("nim(1)");
  await app.screen("Teach");
  for (const choice of [app.button("Slides of Misère sums"), app.deck("Nim and XOR")]) {
    await choice.click();
    await expect(app.field("Title of the deck")).toBeInViewport({ ratio: 1 });
    await expect(app.button("Present")).toBeInViewport({ ratio: 1 });
  }
  await app.field("Note of slide 6").fill("Mine");
  await expect(app.button("Delete the deck")).toBeAttached();
  await expect(app.field("Note of slide 6")).toBeInViewport();
});
