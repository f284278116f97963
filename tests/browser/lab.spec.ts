import { readFileSync } from "node:fs";
import { type App, expect, test } from "./fixtures.ts";

const results = (app: App) => app.page.getByRole("region", { name: "Results" });
const finished = (app: App) =>
  expect(app.page.locator(".lab-status")).toHaveAttribute("data-state", "finished");

const exported = async (app: App, format: string) => (await app.saved(format)).content.toString();

test("a table fills in, exports, has a link, and its cells open", async ({ app, elsewhere }) => {
  await app.openStudy("Tables");
  await expect(results(app)).toContainText(/The winner differs in \d+ of 100 cells/);
  await app.expectAccessible();

  await app.field("Beside it").fill("");
  await app.field("Position").fill("kayles(n)");
  await app.field("Ranges").fill("n in 0..30");
  await app.choose("Show", "nimbers");
  await app.field("Compare with").fill("0, 1, 2, 3, 2");
  await expect(results(app)).toContainText(
    "Period 12 from n = 71 on: proved. The first difference is at n = 4",
  );
  expect(await exported(app, "b-file")).toMatch(/^0 0\n1 1\n2 2\n3 3\n4 1\n5 4\n/);
  await app.expectAccessible();

  const other = await elsewhere(await app.shareLink());
  await expect(results(other)).toContainText("The first difference is at n = 4");

  await app.button(/^kayles\(0\):/).focus();
  await app.page.keyboard.press("ArrowRight");
  await app.page.keyboard.press("Enter");
  await expect(app.position).toHaveValue("kayles(1)");
  await app.page.goBack();
  await expect(results(app)).toContainText("Period 12");
});

test("tables and claims compute exactly, and a cell shows a winner where there is no nimber", async ({
  app,
}) => {
  await app.openStudy("Tables");
  const cells = results(app).locator("button.lab-cell");
  const tabulate = async (position: string, ranges: string) => {
    await app.field("Position").fill(position);
    await app.field("Ranges").fill(ranges);
  };
  await app.field("Beside it").fill("");
  await app.choose("Show", "nimbers");
  await tabulate("nim(2^n - 1)", "n in 1..4");
  await expect(cells).toHaveText(["1", "3", "7", "15"]);
  await tabulate("nim(n)", "n in 2^53..2^53 + 1");
  await expect(cells).toHaveText(["9007199254740992", "9007199254740993"]);
  await tabulate("nim(1,1); players n", "n in 2..4");
  await expect(cells).toHaveText(["P2", "P2", "P2"]);
  await expect(results(app).getByRole("img", { name: /^Nimbers of/ })).toHaveCount(0);
  await tabulate("nim(repeat(1, k)); players n", "k in 2..3, n in 2..3");
  await expect(cells).toHaveText(["P2", "P2", "P1", "P3"]);
  await tabulate("nim(low, high, n)", "low, high, n in 7");
  await expect(results(app).getByRole("cell")).toHaveText(["7", "7", "7", "1", "7", "nim(7,7,7)"]);
  await tabulate("nim(n)", "n in 1..3 where n > 3");
  await expect(results(app)).toContainText("nothing was checked");

  await app.button("Claims").click();
  await app.field("Claim").fill("for n in 2..10 on nim(2^n - 1): even(nimber)");
  await expect(results(app)).toContainText("The smallest is n = 2. In nim(3), the nimber is 3.");
  await app.field("Claim").fill(`1000000000000000000 mod nimber(moore(k=9${",1e18".repeat(9)})) < 0`);
  await expect(results(app)).toContainText("Fails on 1 of 1 case.");
  await app.field("Claim").fill("for n in 1..3 on nim(whel(n)): n>0");
  await expect(app.page.getByRole("alert").locator("mark")).toHaveText("whel(n)");
});

test("a census of a file without graphs says that it checked nothing, and a seed is never rounded", async ({
  app,
}) => {
  await app.openStudy("Census");
  const dataTransfer = await app.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([], "none.g6"));
    return transfer;
  });
  await app.page.locator(".lab").dispatchEvent("drop", { dataTransfer });
  await expect(results(app)).toContainText("No graphs, so nothing was checked.");
  await app.button("Random graphs").click();
  await app.page.getByLabel("Seed").fill("9007199254740993");
  await expect(app.page.getByRole("alert")).toContainText('"seed" must be a whole number below 2^53');
});

test("the papers' false theorem is found, edited as a claim, and played", async ({ app }) => {
  test.slow();
  await app.openStudy("Papers");
  await app.choose("Source", "grim");
  const theorem = app.page.locator('[data-name="grim-3.13"]');
  await expect(theorem).toContainText("The smallest counterexample is p = [2,2,2]", { timeout: 60_000 });
  await finished(app);
  await expect(app.page.locator('[data-name="grim-3.13-corrected"]')).toContainText("Proved");
  await app.expectAccessible();

  await theorem.getByRole("button", { name: "Edit as a claim" }).click();
  await expect(results(app).getByRole("heading", { name: "Fails" })).toBeVisible();
  await finished(app);
  await app.expectAccessible();
  const claim = await app.field("Claim").inputValue();
  await app.field("Claim").fill(claim.replace("winner", "winer"));
  await expect(app.page.getByRole("alert").locator("mark")).toHaveText("winer");
  await app.field("Claim").fill(claim);
  await app.button("Play the counterexample").click();
  await expect(app.position).toHaveValue("grim(K(2,2,2)); order compensation");
  await app.expectWinner(2);
});

test("a sample stops with partial results, stays stopped until it is told to go on, and draws the native graphs", async ({
  app,
}) => {
  test.slow();
  await app.openStudy("Random graphs");
  await app.field("Positions with G, one on each line").fill("grim(G)");
  await app.field("Vertices").fill("12");
  await app.field("Chances of an edge").fill("0.5");
  await app.page.getByLabel("Graphs for each point").fill("900000000");
  await expect(results(app)).toContainText(/done, about .* left/, { timeout: 30_000 });
  await app.button("Stop").click();
  await expect(results(app)).toContainText(/[1-9][\d,]* graphs? so far/);
  const ways = [
    () =>
      app
        .button("Values")
        .click()
        .then(() => app.button("Random graphs").click()),
    () => app.screen("Play").then(() => app.screen("Lab")),
    () => app.reload(),
  ];
  for (const leaveAndReturn of ways) {
    await leaveAndReturn();
    await expect(results(app)).toContainText(/[1-9][\d,]* graphs? so far/);
    await expect(app.button("Go on")).toBeVisible();
  }
  await app.button("Go on").click();
  await expect(app.button("Stop")).toBeVisible();
  await app.screen("Play");
  await app.screen("Lab");
  await expect(app.button("Stop")).toBeVisible();

  await app.page.getByLabel("Graphs for each point").fill("1000");
  await expect(results(app)).toContainText("1,000 graphs.");
  await finished(app);
  // What `nimlab sample 'grim(G)' --sizes 12 --count 1000 --by density,vertices --format csv` prints.
  expect(await exported(app, "CSV")).toContain(
    "0.5,12,1000,469,531,0,0.4690,0.4382,0.5000,K?FGMvVU_|~g,K?EGJysoB~qQ",
  );
  await app.expectAccessible();
});

test("a census counts a dropped file, and the orders are ranked on it", async ({ app }) => {
  test.slow();
  await app.openStudy("Census");
  const text = readFileSync("tests/data/graphs-to-8.g6", "utf8").replaceAll("\n", "\r\n");
  const bytes = [...Buffer.from(`\ufeff${text}no graph\r\n`, "utf16le")];
  const dataTransfer = await app.page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(content)], "graphs.g6"));
    return transfer;
  }, bytes);
  await app.page.locator(".lab").dispatchEvent("drop", { dataTransfer });
  await expect(results(app)).toContainText(/^13,598 graphs\. Not counted: 1 line\..* Line 13599: /);
  await app.expectAccessible();

  await app.button("Fair orders").click();
  await app.page.locator(".lab").dispatchEvent("drop", { dataTransfer });
  await app.page.getByLabel("Most moves").fill("4");
  await expect(results(app)).toContainText(/13,598 graphs\..*has rank \d+ of 16/);
  await app.expectAccessible();

  await app.button("Census").click();
  await app.button("Put the file away").click();
  await app.button("664").click();
  await app.expectWinner(1);
});

test("numbers that cannot be read are not said to agree", async ({ app, page }) => {
  const results = page.getByRole("region", { name: "Results" });
  await app.openStudy("Tables");
  await app.choose("Example", "Dawson's chess");
  for (const _ of [1, 2]) {
    await app.field("Compare with").fill("0, 1, 1, 2");
    await expect(results).toContainText("Your numbers agree");
    await app.field("Compare with").fill("0, 1, 1, 2, x");
    await expect(results.getByRole("alert")).toBeVisible();
    await expect(results).not.toContainText("Your numbers agree");
  }
});

test("a table typed over an example drops its other fields, and says when nimbers would prove a period", async ({
  app,
}) => {
  await app.openStudy("Tables");
  await app.field("Position").fill("grim(K(2,m,n))");
  await expect(app.field("Beside it")).toHaveValue(/order compensation$/);
  await app.field("Position").selectText();
  await app.field("Position").pressSequentially("kayles(n)");
  await app.field("Ranges").fill("n in 0..200");
  await expect(results(app)).toContainText(/^Period 12 from n = 71 on: proved\./);
  await app.choose("Show", "winners");
  await expect(results(app)).toContainText("A table of the nimbers proves period 12 from n = 71 on.");

  await app.choose("Example", "Wythoff's P positions");
  await app.field("Beside it").fill("nim(n)");
  await app.field("Position").fill("nim(n)");
  await expect(app.field("Only where")).toHaveValue("");
  await expect(app.field("Beside it")).toHaveValue("nim(n)");
});

/** The classes of what hides some of its contents, and has no arrow to say so. */
const cutWithoutSign = (app: App) =>
  results(app).evaluate((region) =>
    [...region.querySelectorAll("*")].flatMap((pane) => {
      if (!/auto|scroll/.test(getComputedStyle(pane).overflow)) return [];
      const hidden = {
        right: pane.scrollWidth - pane.clientWidth,
        bottom: pane.scrollHeight - pane.clientHeight,
      };
      const hasSign = (side: string) =>
        pane.parentElement?.querySelector(`.lab-more.${side}`)?.checkVisibility();
      return Object.entries(hidden).flatMap(([side, pixels]) =>
        pixels > 3 && !hasSign(side) ? `${pane.className} ${side}` : [],
      );
    }),
  );

test("the High column and the end of a long strip can be seen", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.openStudy("Random graphs");
  await page.getByLabel("Graphs for each point").fill("20");
  await expect(results(app)).toContainText(/^660 graphs\./);
  const high = results(app).getByRole("columnheader", { name: "High" });
  await expect(high).toHaveCount(2);
  for (const heading of await high.all()) {
    await page
      .locator("main")
      .evaluate((main, top) => main.scrollBy(0, top - 300), (await heading.boundingBox())?.y ?? 0);
    await expect(heading).toBeInViewport({ ratio: 0.98 });
  }
  await expect.poll(() => cutWithoutSign(app)).toEqual([]);
  await app.button("Tables").click();
  await app.choose("Example", "Dawson's chess");
  await expect(results(app).locator("button.lab-cell")).toHaveCount(201);
  expect(await cutWithoutSign(app)).toEqual([]);
});

test("on a phone each study's results are in view, and what is cut has a sign", async ({ app, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await app.openStudy("Tables");
  const firstResult = results(app).locator(".lab-notes, .lab-value, .lab-verdict").first();
  for (const study of ["Values", "Claims", "Random graphs", "Census", "Quotients", "Tables"]) {
    await app.button(study).click();
    await expect(firstResult, study).toBeInViewport({ ratio: 1, timeout: 20_000 });
    await expect.poll(() => cutWithoutSign(app), study).toEqual([]);
    expect(await page.locator("main").evaluate((main) => main.scrollWidth), study).toBe(390);
  }
  await expect(results(app).locator(".lab-more.right").first()).toBeVisible();
  await app.button("Change").click();
  await app.field("Ranges").fill("m, n in 1..3");
  await app.button("See the results").click();
  await expect(firstResult).toContainText("of 9 cells");
  await expect(firstResult).toBeInViewport({ ratio: 1 });
  await app.expectAccessible();
});

test("a chart names the point under the pointer, and a press plays it", async ({ app, page }) => {
  await app.openStudy("Tables");
  await app.field("Position").fill("nim(n)");
  await app.field("Ranges").fill("n in 0..10");
  await app.choose("Show", "nimbers");
  await expect(results(app).getByRole("button", { name: /^nim\(10\)/ })).toBeVisible();
  const chart = page.locator(".lab-chart svg");
  await chart.hover();
  await expect(page.locator(".chart-tip")).toHaveText("nim(5): Player 1 wins, nimber 5");
  await chart.click();
  await expect(app.position).toHaveValue("nim(5)");
});
