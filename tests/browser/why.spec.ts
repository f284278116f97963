import { type App, expect, test } from "./fixtures.ts";

const words = (app: App) => app.page.locator("#why-text");
const figure = (app: App) => app.page.locator("#why svg.diagram");

async function explain(app: App, position: string, account: string) {
  await app.open(position);
  await expect(words(app)).toHaveAttribute("data-account", account);
}

/** The text of each step from the current one to the last. */
async function readOn(app: App) {
  const texts = [await words(app).innerText()];
  const slider = app.page.getByRole("slider", { name: "Step" });
  const [first, last] = [Number(await slider.inputValue()), Number(await slider.getAttribute("max"))];
  for (let step = first + 1; step <= last; step++) {
    await app.page.keyboard.press(".");
    await expect(slider).toHaveValue(String(step));
    texts.push(await words(app).innerText());
  }
  return texts;
}

test("Nim is explained by its columns, forward and back, and misère play by where it departs", async ({
  app,
}) => {
  await explain(app, "nim(3,5,9)", "columns");
  const steps = await readOn(app);
  expect(steps[2]).toContain("the 8s column");
  expect(steps[4]).toMatch(/Take 3 from pile 3, leaving 6.*Player 1 wins/);
  await app.button("Previous step").click();
  await expect(words(app)).toContainText("Choose a pile with a 1 there: pile 3");
  await app.expectAccessible();

  await explain(app, "nim(1,5);misere", "columns");
  expect((await readOn(app)).join(" ")).toMatch(/Normal play would leave 1.*leave 0 instead/);
});

test("a game graph is labelled one vertex at a time", async ({ app }) => {
  await explain(app, "nim(2,2)", "columns");
  await app.choose("Explanation", "mex");
  await expect(figure(app).locator(".game-node")).toHaveCount(6);
  await expect(figure(app).locator(".label")).toHaveCount(0);
  await app.button("Next step").click();
  await expect(figure(app).locator(".label")).toHaveText(["∗0"]);
  expect((await readOn(app)).at(-1)).toMatch(/lead to ∗2 and ∗3.*this is ∗0. Player 2 wins/);

  await explain(app, "nim(2,1);players 3;misere", "columns");
  await app.choose("Explanation", "graph");
  expect((await readOn(app)).at(-1)).toMatch(
    /Player 1 would like the winner to be Player 1, else 2, else 3.*first choice/,
  );
});

test("each step of a game graph shows its own position large, with its move marked", async ({
  app,
  page,
}) => {
  await app.open("grim(path(5))");
  await app.choose("Explanation", "graph");
  await app.button("Enlarge the explanation").click();
  const steps = await readOn(app);
  expect(new Set(steps).size).toBe(steps.length);
  expect(steps.find((text) => text.startsWith("Vertices 3 and 4"))).toContain(
    "a move to a P-position, and here 2",
  );
  await page
    .getByRole("slider", { name: "Step" })
    .fill(String(1 + steps.findIndex((text) => text.includes("2, 3 and 4"))));
  await expect(words(app)).toContainText("Just one move leads to a P-position: take vertex 3");
  const vertex = page.locator('#why .board [data-vertex="3"]');
  await expect(vertex).toHaveClass(/win/);
  await expect(page.locator("#why .board .badge")).toHaveCount(1);
  expect((await vertex.boundingBox())?.width).toBeGreaterThan(36);
});

test("a theorem's machine is followed arrow by arrow, and can be read", async ({ app }) => {
  for (const position of ["game(n -> n - k for k in 1..n/2 @ 10^18)", "end-nim(10^18,3,10^18)"]) {
    await explain(app, position, "theorem");
    await app.button("Enlarge the explanation").click();
    await app.button("Next step").click();
    await expect(words(app)).toContainText(/It starts in A, and \d+ takes it to/);
    await expect(figure(app).locator(".arc.taken")).toHaveCount(1);
    const sizes = await figure(app)
      .locator("text")
      .evaluateAll((texts: SVGTextElement[]) =>
        texts.map(
          (text) => Number.parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM()?.a ?? 0),
        ),
      );
    expect(Math.min(...sizes)).toBeGreaterThan(16);
    expect((await readOn(app)).at(-2)).toMatch(/names the winner. Player \d wins/);
  }
});

test("a sum names the move in the right term", async ({ app }) => {
  await explain(app, "kayles(3)+nim(8)", "sum");
  expect((await readOn(app)).at(-1)).toContain("that move is to take 5 from pile 1, leaving 3, in game 2");
});

test("Grim is explained by components, by a mirror, and two moves deep", async ({ app }) => {
  await explain(app, "grim(a-b,c-d,d-e)", "sum");
  await expect(figure(app).locator(".tag")).toHaveText(["A", "B"]);
  await explain(app, "grim(cycle(6))", "mirror");
  await expect(figure(app).locator(".pairing")).toHaveCount(3);
  await explain(app, "grim(path(5));order compensation", "two-moves");
  const steps = await readOn(app);
  expect(steps.filter((text) => text.includes("Player 2 replies"))).toHaveLength(5);
  expect(steps.at(-1)).toContain("Player 2 wins");
});

test("the backward labelling names the kernel, says which ending shows, and finds the draws", async ({
  app,
}) => {
  await explain(app, "token(a>b,b>c,a>d,d>b@a)", "rounds");
  await readOn(app);
  await expect(figure(app)).toContainText("Normal play");
  await expect(figure(app)).toContainText("Kernel: {c, d}");
  await expect(figure(app).locator(".vertex.loss")).toHaveText(["c", "d"]);
  await app.button("Switch to misère play").click();
  await expect(figure(app)).toContainText("Misère play");
  await readOn(app);
  await expect(figure(app).locator(".vertex.loss")).toHaveText(["b"]);

  await explain(app, "token(a>b,b>a,b>c,c>d@a)", "rounds");
  expect((await readOn(app)).join(" ")).toContain("No round reaches a and b");
  await explain(app, "token(a>b,b>a,b>c,c>d@b,c)", "token-values");
  expect((await readOn(app)).at(-1)).toMatch(
    /infinite token can move to a 1.*slide from b to c. Player 1 wins/,
  );
});

test("a position with no theory of its own is explained by its moves", async ({ app }) => {
  await explain(app, "chomp(4x6)", "dialogue");
  await app.choose("Explanation", "options");
  await expect(words(app)).toContainText("Player 1 has 23 moves");
  await expect(app.page.locator("#why")).toContainText("1 of 3");
  expect((await readOn(app)).at(-1)).toContain("Player 1 wins");
});

test("nothing is explained until the last stage is revealed", async ({ app }) => {
  await explain(app, "nim(3,5,7)", "columns");
  await app.page.keyboard.press(".");
  await expect(app.page.locator("#announcer")).toContainText("nim-sum is 1");
  await app.page.keyboard.press("h");
  await expect(app.page.locator("body")).not.toContainText("nim-sum");
  for (const stage of ["the winner", "the value", "the moves", "why"]) {
    await expect(app.page.locator("#why")).toHaveCount(0);
    await app.button(`Reveal ${stage}`).click();
  }
  await expect(words(app)).toContainText("nim-sum is 1");
});

test("an enlarged explanation steps by clicker, and its link opens at the same step", async ({
  app,
  elsewhere,
}) => {
  await explain(app, "grim(wheel(7))", "mirror");
  await app.button("Enlarge the explanation").click();
  await expect(app.page.locator(".stage")).toBeHidden();
  await app.page.keyboard.press("PageDown");
  await expect(words(app)).toContainText("What remains has a mirror");
  await app.expectAccessible();
  await expect(words(await elsewhere(await app.shareLink()))).toContainText("What remains has a mirror");
  await app.page.keyboard.press("Escape");
  await expect(app.page.locator(".stage")).toBeVisible();
});

test("two games are found equal, told apart, or refused", async ({ app, elsewhere }) => {
  const verdict = (of: App) => of.page.locator("#equal-verdict");
  const enter = (name: string, game: string) =>
    app.page.getByRole("textbox", { name, exact: true }).fill(game);
  await app.open();
  await app.screen("Equal");
  await enter("G", "nim(3,1)");
  await enter("G′", "nim(7,5)");
  await expect(app.page.getByRole("img", { name: "G ≈ nim(2); G′ ≈ nim(2)" })).toBeVisible();
  await expect(verdict(app)).toHaveText("G and G′ are equal");

  await enter("G′", "nim(3); misere");
  await expect(app.page.locator("#equal-error-b")).toContainText("after both");

  await enter("G′", "nim(3)");
  await expect(app.page.locator("#equal-witness")).toContainText("H = nim(2)");
  await app.expectAccessible();
  await expect(verdict(await elsewhere(await app.shareLink()))).toHaveText("G and G′ are not equal");
  await app.button("Play G + H").click();
  await expect(app.position).toHaveValue("nim(3,1) + nim(2)");
  await app.expectWinner(2);
});
