// A course site may send a policy that allows the page's own script, and no worker.
import { test as base, expect, serve } from "./fixtures.ts";

const test = base.extend<{ site: string }>({
  site: async ({ faults }, use) => {
    await serve({ "content-security-policy": "script-src 'self' 'unsafe-eval' 'unsafe-inline'" }, use);
    // The browser itself reports each worker that it refuses.
    faults.splice(
      0,
      faults.length,
      ...faults.filter((fault) => !/Content.Security.Policy/.test(fault) || !/worker/.test(fault)),
    );
  },
});

test("with no workers, a game is solved, explained and played against the computer", async ({
  app,
  page,
  site,
}) => {
  await app.open("nim(3,5,7)", site);
  await expect(page.locator("#moves button.win")).toHaveCount(3);
  await expect(page.locator("#why-text")).toHaveAttribute("data-account", "columns");
  await app.choose("Opponent", "You are 1, against the computer");
  await app.onBoard(/^Take 3 from pile 1/).click();
  await expect(app.position).toHaveValue("nim(0,5,5); turn 3");
  await app.screen("Lab");
  await app.button("Values").click();
  await expect(page.locator(".lab-value")).toHaveText("40");
  expect(page.workers()).toEqual([]);
});

test("with no workers, the page still answers during a search that is out of reach", async ({
  app,
  page,
  site,
}) => {
  await app.open("grim(petersen(23,5)); misere", site);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.playMove("0");
  await app.button("Stop").click();
  await app.expectWinner("unknown");
});
