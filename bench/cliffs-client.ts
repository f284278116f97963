// Times the positions on standard input through the built package: "api" or "page". It prints them as JSON.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { chromiumOptions } from "../tests/browser/browsers.ts";
import { patienceSeconds, type Timed, winnerIn } from "./cliffs.ts";

async function byApi(positions: string[]): Promise<Timed[]> {
  const { load }: typeof import("../js/nimlab.d.ts") = await import(pathToFileURL("dist/nimlab.mjs").href);
  const lab = await load();
  return positions.map((position) => {
    const began = performance.now();
    const winner = winnerIn(lab.solve(position, { time: patienceSeconds }));
    return { seconds: (performance.now() - began) / 1000, winner };
  });
}

/** From the change of the address to the verdict beside the new position. */
async function byPage(positions: string[]): Promise<Timed[]> {
  const browser = await chromium.launch(chromiumOptions());
  const page = await browser.newPage();
  await page.goto(`${pathToFileURL("dist/index.html").href}#nim(1)`);
  await page.locator("#verdict[data-winner]").waitFor();
  const times: Timed[] = [];
  for (const position of positions) {
    const timed = ([typed, patience]: [string, number]) =>
      new Promise<Timed>((resolve) => {
        const bar = document.querySelector<HTMLInputElement>("#position");
        const [before, began] = [bar?.value, performance.now()];
        const watch = setInterval(() => {
          const seconds = (performance.now() - began) / 1000;
          const winner =
            bar?.value !== before && document.querySelector<HTMLElement>("#verdict")?.dataset.winner;
          if (!winner && seconds < patience) return;
          clearInterval(watch);
          resolve({ seconds, winner: winner || "unknown" });
        });
        location.hash = encodeURI(typed);
      });
    times.push(await page.evaluate(timed, [position, patienceSeconds] as [string, number]));
  }
  await browser.close();
  return times;
}

const positions: string[] = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(await (process.argv[2] === "page" ? byPage : byApi)(positions)));
