// Times keystrokes under Write in the built page, and prints the figures as JSON.
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tests/browser/browsers.ts";
import type { Redraw } from "./typing.ts";

const wythoff =
  "(a, b) -> (a - k, b) for k in 1..a; (a, b - k) for k in 1..b; (a - k, b - k) for k in 1..min(a, b)";
/** The text up to a number whose every change makes another rule, and the rest. The variant has no form that a faster method serves. */
const games = {
  "Wythoff's game": (count: number) => [
    `game(${wythoff.replace(" for k in 1..min(a, b)", "")} as 'take ${count}`,
    "' for k in 1..min(a, b) @ (4, 6))",
  ],
  "A variant": (count: number) => [`game(${wythoff} where k < ${count}`, " @ (4, 6))"],
};
const keystrokes = 9;

/** From the next key to the frame after the picture is whole; and the longest that the page stood still meanwhile. */
function watchRedraw(): Promise<[redraw: number, stall: number]> {
  return new Promise((resolve) => {
    const picture = document.querySelector(".picture") as Element;
    addEventListener(
      "keydown",
      ({ timeStamp }) => {
        let [wasBusy, last, stall] = [false, timeStamp, 0];
        const busy = new MutationObserver(() => {
          wasBusy = true;
        });
        busy.observe(picture, { attributeFilter: ["aria-busy"] });
        const timer = setInterval(() => {
          [stall, last] = [Math.max(stall, performance.now() - last), performance.now()];
          if (!wasBusy || picture.getAttribute("aria-busy") === "true") return;
          clearInterval(timer);
          busy.disconnect();
          requestAnimationFrame(() => resolve([performance.now() - timeStamp, stall]));
        });
      },
      { once: true, capture: true },
    );
  });
}

const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage();
await page.goto(`${pathToFileURL("dist/index.html").href}#nim(1)`);
await page.getByRole("navigation").getByRole("button", { name: "Write" }).click();
const results: Redraw[] = [];
for (const [game, textWith] of Object.entries(games)) {
  for (const [side, shown] of [
    [300, "Winners"],
    [300, "Nimbers"],
    [1000, "Winners"],
  ] as const) {
    const [head, tail = ""] = textWith(1000 * (results.length + 1));
    await page.locator(".cm-content").fill(head + tail);
    await page.locator(".picture canvas").waitFor();
    for (const name of [shown, String(side)]) await page.getByRole("radio", { name, exact: true }).click();
    await page.locator(`.picture[aria-busy=false] canvas[width="${side}"]`).waitFor();
    await page.locator(".cm-content").press("ControlOrMeta+End");
    for (const _ of tail) await page.keyboard.press("ArrowLeft");
    const times: [number, number][] = [];
    for (let digit = 1; digit <= keystrokes; digit++) {
      await page.keyboard.press("Shift+ArrowLeft");
      await page.waitForTimeout(300);
      const watched = page.evaluate(watchRedraw);
      await page.waitForTimeout(50);
      await page.keyboard.press(String(digit));
      times.push(await watched);
    }
    const middle = (which: 0 | 1) =>
      (times.map((pair) => pair[which]).sort((a, b) => a - b)[(keystrokes - 1) / 2] ?? 0) / 1000;
    results.push({ game, side, shown, seconds: middle(0), stall: middle(1) });
  }
}
await browser.close();
console.log(JSON.stringify(results));
