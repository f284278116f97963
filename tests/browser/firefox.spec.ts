// Playwright drives only its own build of Firefox, so the installed one is driven by Puppeteer, over WebDriver BiDi.
import { type Browser, launch, type Page } from "puppeteer-core";
import { firefoxPath } from "./browsers.ts";
import { expect, fileAddress, test } from "./fixtures.ts";

const executablePath = firefoxPath();
test.skip(!executablePath && !process.env.CI, "Firefox is not installed");
test.describe.configure({ mode: "default", timeout: 180_000 });

let firefox: Browser;
test.beforeAll(async () => {
  firefox = await launch({
    browser: "firefox",
    executablePath,
    // Firefox calls home as it starts, and the tests need no host by name.
    extraPrefsFirefox: { "network.dns.disabled": true, "network.connectivity-service.enabled": false },
    defaultViewport: { width: 1280, height: 800 },
    timeout: 120_000,
  });
});
test.afterAll(() => firefox?.close());

async function openInNewProfile(link: string, faults: string[]): Promise<Page> {
  const page = await (await firefox.createBrowserContext()).newPage();
  page.on("pageerror", (error) => faults.push(String(error)));
  await page.goto(link);
  await page.waitForSelector("#verdict[data-winner]");
  return page;
}

function valueIn(page: Page, selector: string) {
  return page.evaluate((field) => document.querySelector<HTMLInputElement>(field)?.value ?? "", selector);
}

const expectPosition = (page: Page, position: RegExp) =>
  expect.poll(() => valueIn(page, "#position")).toMatch(position);

test("Firefox, from a file: a graph is edited, solved and played to the end", async ({ faults }) => {
  const page = await openInNewProfile(`${fileAddress}#grim(path(4))`, faults);
  await page.waitForSelector("#verdict[data-winner='2']");
  await page.keyboard.press("e");
  await page.click(".editing [data-vertex='0']");
  await page.waitForSelector(".stage .vertex.selected");
  await page.click(".stage [data-vertex='2']");
  await expectPosition(page, /0-2/);
  await page.waitForSelector("#verdict[data-winner='1']");
  await page.click(".edit-controls input");
  await (await page.waitForSelector(".stage .graph:not(.editing) .vertex.win"))?.click();
  await expectPosition(page, /turn 2/);
  await page.select("[aria-label=Opponent]", "2");
  await (await page.waitForSelector(".stage .vertex.loss"))?.click();
  await page.waitForSelector("#verdict::-p-text(Player 1 has won)");
});

test("Firefox, from a server: piles, errors, Reload and a Share link", async ({ served, faults }) => {
  const page = await openInNewProfile(`${served}#nim(2,3,3,5); players 3; misere`, faults);
  await page.click("[aria-label^='Take 2 from pile 1']");
  await expectPosition(page, /^nim\(0/);
  await page.reload();
  await expectPosition(page, /^nim\(0.*players 3/);

  await page.keyboard.press("s");
  await expect.poll(() => valueIn(page, "[aria-label='Share link']")).toContain("#");
  const other = await openInNewProfile(await valueIn(page, "[aria-label='Share link']"), faults);
  await expectPosition(other, /^nim\(0.*players 3/);
  await other.keyboard.press("/");
  await other.keyboard.type("grim(whel(6))\n");
  await other.waitForSelector("#position-error mark::-p-text(whel)");
});
