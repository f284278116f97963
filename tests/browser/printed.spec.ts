// What is printed is true.

import { deflateRawSync } from "node:zlib";
import { latexFaults, latexIsTested } from "../node/latex.ts";
import { expect, fileAddress, test } from "./fixtures.ts";
import { linkAround } from "./link-format.ts";

function sheetLink(positions: string[]): string {
  const state = { screen: "teach", view: { sheet: { model: positions[0], seed: 1, positions } } };
  const link = linkAround(deflateRawSync(`\0\0${JSON.stringify(state)}`));
  return `${fileAddress}#${link.split("#")[1]}`;
}

test("the picture of an exercise bends the edge that would run through a vertex", async ({ app, page }) => {
  await app.open('grim("FW|ho")');
  await app.expectWinner(2);
  const crossings = await page.locator(".stage svg.board").evaluate((svg) => {
    const centres = [...svg.querySelectorAll<SVGGElement>(".vertex")].map(
      ({ transform }) => transform.baseVal[0]?.matrix,
    );
    return [...svg.querySelectorAll<SVGPathElement>(".edge .line")].map((line) => {
      const points = [...Array(41).keys()].map((step) =>
        line.getPointAtLength((line.getTotalLength() * step) / 40),
      );
      return centres.filter((centre) =>
        points.some(({ x, y }) => Math.hypot(x - (centre?.e ?? 0), y - (centre?.f ?? 0)) < 28),
      ).length;
    });
  });
  expect(new Set(crossings)).toEqual(new Set([2]));
});

test("a key's moves are named by the numbers in its picture", async ({ app, page }) => {
  await app.open("cram(3,4)");
  await app.screen("Teach");
  await page.getByRole("radio", { name: "Exercises" }).click();
  await page.getByRole("radio", { name: "Key" }).click();
  const exercise = page.locator(".sheet li", { hasText: "Winning move" }).first();
  const [, row = "", column = ""] =
    (await exercise.innerText()).match(/domino \w+ from row (\d), column (\d)/) ?? [];
  const [columns, rows] = await exercise.locator(".ranks > g").allTextContents();
  expect([rows, columns]).toEqual([
    expect.stringContaining(row || "?"),
    expect.stringContaining(column || "?"),
  ]);
});

/** In points, and the pairs of labels that run into each other. */
function measureLabels(sheet: HTMLElement) {
  const boards = [...sheet.querySelectorAll(".board")].map((board) => [...board.querySelectorAll("text")]);
  const points = (text: SVGTextElement) =>
    0.75 * Number.parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM()?.a ?? 0);
  const meet = (one: Element, other: Element) => {
    const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
    // Figures fill about three fifths of the height of their line.
    const apart = Math.abs(a.top + a.bottom - b.top - b.bottom);
    return a.left < b.right - 1 && b.left < a.right - 1 && apart < 0.6 * (a.height + b.height);
  };
  return {
    least: Math.min(...boards.flat().map(points)),
    collisions: boards.flatMap((texts) =>
      texts.flatMap((text, index) =>
        texts
          .slice(0, index)
          .filter((other) => meet(text, other))
          .map((other) => `${other.textContent} ${text.textContent}`),
      ),
    ),
  };
}

test("a sheet of sums prints legibly, numbers its pins, and is not headed by graph6", async ({
  app,
  page,
}) => {
  const positions = [
    'kayles(8,4) + chomp(6,4,3) + grim("EDu?")',
    "kayles(20) + nim(4,3)",
    "cram(4,5) + turning-turtles(2,5,9) + token(a>b, b>c, a>c @ a) + wythoff(5,7)",
    'node-kayles("KhCGGC@?G?o@")',
  ];
  await app.visit(sheetLink(positions));
  await expect(page.locator(".sheet li > code")).toHaveText([
    "kayles(8,4) + chomp(6,4,3) + Grim",
    positions[1] ?? "",
    /^cram\(4,5\) \+ /,
    "Node Kayles",
  ]);
  await expect(page.locator(".sheet .board")).toHaveCount(10);
  await expect(page.locator(".sheet .pins").first().locator(".pin text")).toHaveText([..."123456781234"]);
  // A4, within margins of 2 cm.
  await page.setViewportSize({ width: 642, height: 970 });
  await page.emulateMedia({ media: "print" });
  const { least, collisions } = await page.locator(".sheet").evaluate(measureLabels);
  expect(least).toBeGreaterThanOrEqual(7);
  expect(collisions).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(642);
});

test("a key lists every winning move, and the mirror image of each", async ({ app, page }) => {
  const positions = ["kayles(8,4,3)", "octal(0.137, 2, 11)", `nim(${Array(9).fill(1)})`];
  await app.visit(sheetLink(positions));
  await page.getByRole("radio", { name: "Key" }).click();
  const keys = [
    [
      ...[1, 2, 4, 5, 7, 8].map((pin) => `pin ${pin} of pile 1`),
      "pins 1 to 2 of pile 2",
      "pins 3 to 4 of pile 2",
      "pin 2 of pile 3",
    ].map((pins) => `knock down ${pins}`),
    ["4 to 6", "6 to 8"].map((pins) => `knock down pins ${pins} of pile 2`),
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((pile) => `take 1 from pile ${pile}, leaving 0`),
  ];
  await expect(page.locator(".sheet li")).toContainText(
    keys.map((moves) => `Winning moves: ${moves.join("; ")}.`),
  );
});

test("tables name their values, keep their columns in order, and cut no number short", async ({
  app,
  page,
}) => {
  const results = page.getByRole("region", { name: "Results" });
  await app.openStudy("Tables");
  await app.choose("Show", "nimbers");
  await app.field("Ranges").fill("m, n in 1..4 where m + n > 4");
  await expect(results.locator(".lab-side > .hint")).toHaveText([/^Nimbers/, /^The winner/]);
  await expect(results.locator(".lab-grid").first().locator("th[scope=col]")).toHaveText([
    "1",
    "2",
    "3",
    "4",
  ]);
  await expect(results.locator(".lab-grid").last().getByRole("button")).toHaveText(Array(10).fill(/^P[12]$/));

  await app.field("Position").fill("nim(1002 + n)");
  await app.field("Beside it").fill("subtraction({1}, n)");
  await app.field("Ranges").fill("n in 1..3");
  await expect(results).toContainText("subtraction({1}, n): Period 2 from n = 0 on: proved.");
  const cell = results.getByRole("button", { name: /^nim\(1005\)/ });
  expect(await cell.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  const ticks = results.locator(".lab-chart").first().locator("text").filter({ hasText: /^\d$/ });
  await expect(ticks).toHaveText(["1", "2", "3"]);
});

test("a claim shows the position that fails, and a caveat stands apart from a false theorem", async ({
  app,
  page,
}) => {
  await app.openStudy("Claims");
  await app.field("Claim").fill("for n in 2..3: N(nim(n)) and N(nim(n, n))");
  await expect(page.locator(".lab-picture code")).toHaveText("nim(2,2)");
  await app.button("Papers").click();
  await app.choose("Source", "grim");
  await expect(page.locator('[data-name="grim-3.4"] .lab-verdict')).toHaveText("Holds, with a caveat");
  await expect(page.locator(".lab-notes")).toHaveText(/False as stated: Theorem 3\.13\.$/, {
    timeout: 60_000,
  });
});

test("an export says what it leaves out, and a list pasted into a digraph says which way it runs", async ({
  app,
  page,
}) => {
  await app.open("grim(path(4))");
  await app.playMove("0");
  await app.menu("Export the graph");
  await expect(page.getByRole("dialog")).toContainText("only what is still in play. It leaves out 1 vertex.");
  expect((await app.saved("Download")).name).toBe("graph-in-play.g6");
  await page.getByRole("checkbox", { name: "The whole graph" }).check();
  await expect(page.getByLabel("The graph", { exact: true })).toHaveValue(/^Ch/);
  await app.button("Close").click();

  await app.open("token(a>b@a)");
  await expect(app.position).toHaveValue(/^token/);
  await app.paste("x y\ny z\n");
  await expect(page.locator("#reading")).toContainText("each pair counts as an arc one way");
  await app.button(/^Read as .*each edge both ways$/).click();
  await expect(app.position).toHaveValue("token(x>y, y>x, y>z, z>y @ x)");
});

test("the TikZ of boards and explanations compiles, and fits the page", async ({ app, page }) => {
  test.skip(!latexIsTested(), "pdfLaTeX is not installed");
  const pictures: string[] = [];
  for (const position of ["grim('Zoë_1 & 50%'-'中$', '中$'-'α^2') + nim(30)", "token(a>b,b>a,b>c@a,b)"]) {
    await app.open(encodeURIComponent(position));
    await expect(page.locator("#why-text")).toHaveAttribute("data-account", /sum|token/);
    await page.getByRole("slider", { name: "Step" }).press("End");
    await app.menu("Export a picture");
    for (const picture of ["Board", "Explanation"]) {
      await page.getByRole("combobox", { name: "Picture" }).selectOption({ label: picture });
      pictures.push(String((await app.saved("TikZ")).content));
    }
    await app.button("Close").click();
  }
  expect(new Set(pictures).size).toBe(4);
  expect(
    latexFaults(pictures.map((picture) => `\\noindent${"\n"}${picture}\n`).join("\n"), "\\usepackage{tikz}"),
  ).toEqual([]);
});
