// Makes the pictures in the docs, from the built page.
import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "../tests/browser/browsers.ts";
import { chromium as chromiumTool } from "./browser-tools.ts";
import { equip } from "./toolchain.ts";

const address = pathToFileURL("dist/index.html").href;
const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();

async function openGrimDeck(page: Page): Promise<void> {
  await press(page, "Teach");
  await page.locator(".deck-choice", { hasText: "Grim and the compensation order" }).click();
}

async function presentSlide(page: Page, number: number): Promise<void> {
  await openGrimDeck(page);
  await press(page, `Show slide ${number}`);
  await press(page, "Present");
}

interface Picture {
  size: [width: number, height: number];
  position: string;
  prepare?(page: Page): Promise<void>;
}

const edit = (page: Page) => page.getByRole("radio", { name: "Edit" }).click();
const editorSize: Picture["size"] = [440, 820];

/** The pictures of a list stand side by side. */
const pictures: Record<string, Picture | Picture[]> = {
  editors: [
    { size: editorSize, position: "grim(petersen(7,2) without 0,9)", prepare: edit },
    { size: editorSize, position: "nim(2,3,4)", prepare: edit },
    {
      size: editorSize,
      position: "nim(2,3,3,5);players 3;misere",
      prepare: (page) => press(page, "Simulator"),
    },
  ],
  theorem: {
    size: [1368, 740],
    position: "nim(3,5,7)",
    async prepare(page) {
      await press(page, "Write");
      await page.locator(".cm-content").fill(`game(name='Corner the queen', (a, b) ->
  (a - k, b) for k in 1..a;
  (a, b - k) for k in 1..b;
  (a - k, b - k) for k in 1..min(a, b)
  @ (9, 6))`);
    },
  },
  deck: { size: [1280, 760], position: "nim(3,5,7)", prepare: openGrimDeck },
  presenter: { size: [1024, 768], position: "nim(3,5,7)", prepare: (page) => presentSlide(page, 5) },
  why: {
    size: [1024, 768],
    position: "nim(3,5,7)",
    async prepare(page) {
      await presentSlide(page, 7);
      for (let click = 0; click < 7; click++) await page.keyboard.press("PageDown", { delay: 300 });
    },
  },
  puzzle: {
    size: [390, 720],
    position: "grim(wheel(6));order compensation",
    async prepare(page) {
      await page.locator("#verdict[data-winner]").waitFor();
      await press(page, "Share");
      await press(page, "As a puzzle");
      await page.waitForTimeout(500);
      await page.goto(await page.getByLabel("Puzzle link").inputValue());
      await page.reload();
    },
  },
  exercises: {
    size: [1280, 860],
    position: "grim(wheel(6))",
    async prepare(page) {
      await press(page, "Teach");
      await page.getByRole("radio", { name: "Exercises" }).click();
      await page.getByRole("radio", { name: "Key" }).click();
    },
  },
};

async function take(
  browser: Browser,
  { size: [width, height], position, prepare }: Picture,
): Promise<Buffer> {
  const page = await browser.newPage({
    viewport: { width, height },
    hasTouch: width < 500,
    reducedMotion: "reduce",
  });
  await page.goto(`${address}#${position}`);
  await prepare?.(page);
  await page.waitForTimeout(2000);
  const image = await page.screenshot();
  await page.close();
  return image;
}

async function takeRow(browser: Browser, row: Picture[]): Promise<Buffer> {
  const images: string[] = [];
  for (const picture of row) {
    const data = (await take(browser, picture)).toString("base64");
    images.push(
      `<img style="border: 1px solid #ccc; border-radius: 12px" src="data:image/png;base64,${data}">`,
    );
  }
  const page = await browser.newPage();
  await page.setContent(
    `<main style="display: flex; gap: 20px; width: max-content">${images.join("")}</main>`,
  );
  const image = await page.locator("main").screenshot({ omitBackground: true });
  await page.close();
  return image;
}

export async function main(names: string[]): Promise<void> {
  await equip([chromiumTool]);
  mkdirSync("docs/pictures", { recursive: true });
  const browser = await chromium.launch(chromiumOptions());
  for (const [name, picture] of Object.entries(pictures)) {
    if (names.length > 0 && !names.includes(name)) continue;
    const image = await (Array.isArray(picture) ? takeRow(browser, picture) : take(browser, picture));
    writeFileSync(`docs/pictures/${name}.png`, image);
  }
  await browser.close();
}
