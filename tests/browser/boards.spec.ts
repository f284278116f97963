import { expect, test } from "./fixtures.ts";

// For each game: a position, a move made on its board, and what it leaves.
const moves: [string, RegExp, string][] = [
  [
    "subtraction({1,3,4}, 10, 6)",
    /^Take 3 from pile 1, leaving 7: Player 2 wins/,
    "subtraction({1,3,4}, 7, 6)",
  ],
  ["lasker(2,2,3)", /^Split pile 3 into 2 and 1: Player/, "lasker(2,2,2,1)"],
  ["grundy(7)", /^Split pile 1 into 3 and 4: Player 2 wins/, "grundy(3,4)"],
  ["kayles(9)", /^Knock down pin 5 of pile 1: Player 1 wins/, "kayles(4,4)"],
  ["octal(0.137, 8)", /^Knock down pins 4 to 6 of pile 1: Player/, "octal(0.137, 3, 2)"],
  ["end-nim(2,3,4)", /^Take 4 from pile 3: Player 2 wins/, "end-nim(2,3,0)"],
  ["staircase(2,1,5)", /^Move 3 down from step 3: Player 1 wins/, "staircase(2,4,2)"],
  ["chomp(3x4)", /^Eat from row 2, column 3: Player 1 wins/, "chomp(4,2,2)"],
  ["wythoff(6,9)", /^Move the queen to column 4, row 7: Player 1 wins/, "wythoff(4,7)"],
  ["cram(2,3)", /^Lay a domino down from row 1, column 2: Player 1 wins/, "cram(2,3 without 1,4)"],
  ["node-kayles(path(3))", /^Take vertex 0: Player 2 wins/, "node-kayles(path(3) without 0,1)"],
  ["arc-kayles(path(4))", /^Take the edge 1 to 2: Player 1 wins/, "arc-kayles(path(4) without 1,2)"],
  ["token(a>b, b>c, c>a, c>d, d>e @ c)", /^Slide from c to a: Draw/, "token(a>b, b>c, c>a, c>d, d>e @ a)"],
];

test("every game is played on its own board, with its moves marked", async ({ app }) => {
  test.slow();
  await app.open();
  for (const [position, move, after] of moves) {
    await app.type(position);
    await expect(app.onBoard(move)).toBeVisible();
    await app.expectAccessible(".stage");
    await app.onBoard(move).click();
    await expect(app.position).toHaveValue(`${after}; turn 2`);
  }
});

test("a move of Moore's game is put together from several piles", async ({ app }) => {
  await app.open("moore(k=2, 5,8,10)");
  await app.button("Choose 3 of pile 2: part of a winning move").click();
  await app.button("Choose 5 of pile 3: part of a winning move").click();
  await app.onBoard("Take the chosen coins: Player 1 wins").click();
  await expect(app.position).toHaveValue("moore(k=2, 5,5,5); turn 2");
});

test("Wythoff's board shows the P squares, and a sum shows its nimbers", async ({ app, page }) => {
  await app.open("wythoff(7,7)");
  // (0,0), and (1,2), (3,5) and (4,7) both ways round.
  await expect(page.locator(".stage .losing")).toHaveCount(7);
  await app.type("chomp(2x3) + subtraction({1,2}, 5)");
  await expect(page.locator(".stage .nim-sum")).toHaveText("∗4 ⊕ ∗2 = ∗6");
  await app.onBoard(/^Eat from row 2, column 3/).click();
  await expect(app.position).toHaveValue("chomp(3,2) + subtraction({1,2}, 5); turn 2");
});

test("boards are edited by pointing", async ({ app, page }) => {
  await app.open("chomp(2x3)");
  await page.keyboard.press("e");
  await app.button("Fill out to row 3, column 1").click();
  await expect(app.position).toHaveValue("chomp(3,3,1)");
  for (const [position, control, after] of [
    ["cram(2,3)", "Block row 2, column 3", "cram(2,3 without 5)"],
    ["wythoff(a=2, 3,4)", "Put the queen on 1, 6", "wythoff(a=2, 1,6)"],
    ["octal(0.137, 5)", "Set pile 1 to 7", "octal(0.137, 7)"],
    ["moore(k=2, 3,4)", "Set pile 2 to 2", "moore(k=2, 3,2)"],
  ]) {
    await app.type(position);
    await app.button(control).click();
    await expect(app.position).toHaveValue(after);
  }
});

test("a digraph gets arcs, tokens, owners and payoffs in its editor", async ({ app, page }) => {
  await app.open("token(a>b, b>c, d @ a)");
  await page.keyboard.press("e");
  await app.vertex("a").click();
  await app.vertex("d").click();
  await expect(app.position).toHaveValue("token(a>b, b>c, a>d @ a)");
  await app.vertex("b").click();
  await app.button("More tokens").click();
  await expect(app.position).toHaveValue("token(a>b, b>c, a>d @ a, b)");
  await app.button("Fewer tokens").click();
  await app.vertex("b").click();
  await page.getByLabel("Owners and payoffs").click();
  await expect(app.position).toHaveValue(
    "token(a>b, b>c, a>d @ a); owners a=1, b=2; payoffs c=(1,0), d=(0,1)",
  );
  await expect(page.locator(".stage .edge.chosen")).toHaveCount(2);
  await app.vertex("d").click();
  await page.getByLabel("Player 1's payoff at d").fill("5");
  await page.getByLabel("Player 1's payoff at d").press("Tab");
  await expect(page.locator(".stage .edge.chosen")).toHaveCount(1);
  await app.expectAccessible();
});

test("a seed gives the same random digraph", async ({ app, page }) => {
  await app.open("token(a>b @ a)");
  await app.button("Random").click();
  await expect(app.position).toHaveValue(/@ 0\)$/);
  const first = await app.position.inputValue();
  await app.button("Random").click();
  await expect(app.position).not.toHaveValue(first);
  await page.getByLabel("Seed").fill("1");
  await page.getByLabel("Seed").evaluate(() => {
    // Showing other marks redraws the tools, and must leave what is typed alone.
    document.querySelector("[aria-label='Hide the answers']")?.dispatchEvent(new Event("click"));
  });
  await expect(app.verdict).toHaveText("Who wins?");
  await page.getByLabel("Seed").press("Tab");
  await expect(app.position).toHaveValue(first);
});

test("a board that has no place for some moves says so", async ({ app, page }) => {
  await app.open("game((a, b, c) -> (a - 1, b - k, c) for k in 0..b where a > 0 @ (4, 3, 3))");
  await expect(page.locator(".legend")).toContainText("only in the list");
  await app.type("moore(k=2, 3,4)");
  await expect(page.locator(".legend")).not.toContainText("only in the list");
});
