// The page reaches a class: as a file, and inside a course site's frame.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { TestInfo } from "@playwright/test";
import { type App, expect, test } from "./fixtures.ts";

async function savedPage(app: App, info: TestInfo, choice?: string) {
  await app.button("Share").click();
  if (choice) await app.button(choice).click();
  const { name, content } = await app.saved("Save as a web page");
  await app.button("Close").click();
  writeFileSync(info.outputPath(name), content);
  return pathToFileURL(info.outputPath(name)).href;
}

async function framed({ page }: App, info: TestInfo, address: string) {
  const site = info.outputPath("course.html");
  writeFileSync(site, `<iframe sandbox="allow-scripts" width="1200" height="740" src="${address}"></iframe>`);
  await page.goto(pathToFileURL(site).href);
  return page.frameLocator("iframe");
}

test("a position, a puzzle, a sheet and a deck are each saved as a page that opens on it", async ({
  app,
  page,
  elsewhere,
}, info) => {
  await app.open("grim('</script>'-b, b-c)");
  await app.expectWinner(1);
  const game = await elsewhere(await savedPage(app, info));
  await expect(game.position).toHaveValue("grim('</script>'-b, b-c)");
  await game.page.reload();
  await game.expectWinner(1);

  const puzzle = await elsewhere(await savedPage(app, info, "As a puzzle"));
  await expect(puzzle.page.getByRole("region", { name: "Puzzle" })).toContainText("Find a winning move");
  await expect(puzzle.verdict).toHaveText("Who wins?");

  await app.screen("Teach");
  await app.deck("Nim and XOR").click();
  const deck = await elsewhere(await savedPage(app, info));
  await expect(deck.page.locator(".slide-banner")).toContainText("Two equal piles");
  await expect(deck.button("Reveal the winner")).toHaveCount(0);

  await page.getByRole("radio", { name: "Exercises" }).click();
  await expect(page.locator(".sheet li")).toHaveCount(6);
  const sheet = await elsewhere(await savedPage(app, info));
  await expect(sheet.page.locator(".sheet li > code")).toHaveText(
    await page.locator(".sheet li > code").allTextContents(),
  );
});

test("in a sandbox a saved page takes typed moves, and says what became of a download", async ({
  app,
  page,
  faults,
}, info) => {
  await app.open("nim(5000,7000)");
  const frame = await framed(app, info, await savedPage(app, info));
  const position = frame.locator("#position");
  await frame.getByLabel("Counters to take").fill("10");
  await frame.getByRole("button", { name: "Take", exact: true }).click();
  await expect(position).toHaveValue("nim(4990,7000); turn 2");
  await frame.getByLabel("Any other move").fill("2:7000>6");
  await page.keyboard.press("Enter");
  await expect(position).toHaveValue("nim(4990,6); turn 3");

  await frame.getByRole("button", { name: "Menu" }).click();
  await frame.getByRole("menuitem", { name: "Export a picture" }).click();
  await frame.getByRole("button", { name: "SVG" }).click();
  await expect(frame.getByRole("dialog", { name: "Did board.svg arrive?" }).getByRole("textbox")).toHaveValue(
    /^<svg/,
  );
  // The browser's own word on the download that it dropped.
  faults.splice(0, faults.length, ...faults.filter((fault) => !fault.includes("allow-downloads")));
});

test("Share gives the steps to a public copy, and that copy opens links", async ({
  app,
  page,
  elsewhere,
}, info) => {
  await app.open("nim(1,2)");
  await app.button("Share").click();
  await page.getByText("How to put a copy online").click();
  await expect(page.locator(".hosting li")).toHaveCount(3);
  await app.expectAccessible();
  const { name, content } = await app.saved("Download index.html");
  writeFileSync(info.outputPath(name), content);
  await (await elsewhere(`${pathToFileURL(info.outputPath("index.html"))}#nim(4,4)`)).expectWinner(2);
});

test("a student's copy of a ready deck gives no answer in a title, and never names the Lab", async ({
  app,
  page,
  elsewhere,
}) => {
  await app.open("nim(1)");
  await app.screen("Teach");
  await expect(app.button(/^Slides of /)).toHaveCount(7);
  for (const choice of await page.locator(".deck-choice").all()) {
    await choice.click();
    await expect(choice).toHaveAttribute("aria-current");
    const typed = (name: RegExp) =>
      page
        .getByRole("textbox", { name })
        .evaluateAll((fields) => fields.map((field) => (field as HTMLInputElement).value).join("\n"));
    expect(await typed(/^Title of slide/)).not.toMatch(
      /wins|loss|fails|works|counterexample|mirror|equivalent(?!\?)/i,
    );
    expect(await typed(/^Note of slide/)).not.toMatch(/\bLab\b|[Uu]nder Write/);
  }
  const student = await elsewhere(await app.shareLink());
  await student.button("Help").click();
  for (const part of ["Glossary", "Sources", "Introduction"]) {
    await student.page.getByRole("radio", { name: part }).click();
    await expect(student.page.locator("body")).not.toContainText(/\bLab\b/, { useInnerText: true });
  }
});
