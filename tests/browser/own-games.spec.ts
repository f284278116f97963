// Games that users write, and the classroom games with boards of their own.
import { expect, test } from "./fixtures.ts";

test("a rule is changed in the editor, shows its values and faults, and is played and shared", async ({
  app,
  page,
  elsewhere,
}) => {
  await app.open("nim(1)");
  await app.menu("Write a game");
  await expect(page.locator("#rule-verdict")).toHaveText("Player 1 wins · nimber ∗6");
  expect(await page.locator(".rule-gallery li").count()).toBeGreaterThanOrEqual(15);
  await app.expectAccessible();

  await app.field("Rule").fill("n -> n - 1 where 6 mod (n - 11) = 0");
  await expect(page.getByRole("alert").locator("mark")).toHaveText("6 mod (n - 11)");
  await expect(page.locator(".fault-note")).toContainText("at the state 11");
  await expect(app.button("Play it")).toBeDisabled();
  const rule = "n -> n - k for k in 1..2 where k <= n";
  await app.field("Rule").fill(rule);
  await app.field("Start").fill("7");
  await expect(page.locator(".trial-options li")).toHaveText([/leaving 6∗0P1/, /leaving 5∗2P2/]);

  await app.button("Euclid").click();
  await expect(page.locator(".pair-values .value")).toHaveCount(100);
  await page.reload();
  await app.menu("Write a game");
  await app.button(/^Yours: n -> n - k/).click();
  await app.button("Play it").click();
  await expect(app.position).toHaveValue(`game(${rule} @ 7)`);
  await expect(page.locator("#why-text")).toHaveAttribute("data-account", "row");
  await app.choose("Opponent", "You are 1, against the computer");
  await app.onBoard(/^Take 2 from pile 1, leaving 5: Player 2 wins/).click();
  await expect(app.position).toHaveValue(`game(${rule} @ 3); turn 3`);
  await expect((await elsewhere(await app.shareLink())).position).toHaveValue(`game(${rule} @ 3); turn 3`);

  await app.button("Hide the answers").click();
  await app.button("Edit the rule").click();
  await expect(page.locator(".trial-options li")).toHaveText([/leaving 2$/, /leaving 1$/]);
  await expect(page.locator("#rule-verdict, .value")).toHaveCount(0);
});

test("a rule on graphs is played and drawn in the graph editor, and set as exercises", async ({
  app,
  page,
}) => {
  const rule = "G -> parts(components(G - v)) for v in V(G) where degree(G, v) > 0";
  await app.open(`game(${rule} @ path(5))`);
  await app.onBoard("Take vertex 2: Player 1 wins").click();
  await expect(app.position).toHaveValue(
    `game(${rule} @ parts(components(graph(path(5) without 2)))); turn 2`,
  );
  await page.keyboard.press("e");
  await app.vertex(1).click();
  await app.vertex(3).click();
  await expect(app.position).toHaveValue(`game(${rule} @ graph(0-1, 3-4, 1-3))`);
  await app.screen("Teach");
  await page.getByRole("radio", { name: "Exercises" }).click();
  await expect(page.locator(".sheet li svg.board")).toHaveCount(6);
});

test("a stranger's rule that never ends is unknown, and the page goes on", async ({ app, page }) => {
  await app.open("game(n -> n - 1 @ -1)");
  await app.expectWinner("unknown");
  await expect(page.locator("main")).toContainText("may never end");
  await app.playMove("1:-1>-2");
  await app.type("nim(1,1)");
  await app.expectWinner(2);
});

test("coins are turned and slid, and a token walks, by pointing", async ({ app, page }) => {
  await app.open();
  for (const [position, presses, after] of [
    ["mock-turtles(1,4,7)", ["Choose coin 7", "Choose coin 2", "Turn coins 1, 2 and 7"], "mock-turtles(2,4)"],
    ["ruler(3,4,6)", ["Choose coin 6", "Turn coin 6"], "ruler(3,4)"],
    ["silver-dollar(1,4,9)", ["Choose square 9", "Slide the coin on 9 to 6"], "silver-dollar(1,4,6)"],
    ["geography(path(3) @ 1)", ["Go from 1 to 2"], "geography(path(3) without 1 @ 2)"],
    ["edge-geography(a>b, b>a @ a)", ["Go from a to b"], "edge-geography(b>a @ b)"],
    [
      "graph-nim(a-b=3, b-c=2 @ a)",
      ["Choose among", "Go from a to b, leaving 1"],
      "graph-nim(a-b=1, b-c=2 @ b)",
    ],
  ] as const) {
    await app.type(position);
    for (const press of presses) {
      await app.onBoard(new RegExp(`^${press}`)).click();
      await app.expectAccessible(".stage");
    }
    await expect(app.position).toHaveValue(`${after}; turn 2`);
  }
  await app.type("twins(2)");
  await page.keyboard.press("e");
  await app.onBoard("Turn coin 5").click();
  await expect(app.position).toHaveValue("twins(2,5)");
});

test("the Lab gives a value, and a table of only the P positions", async ({ app, page }) => {
  await app.openStudy("Values");
  await expect(page.locator(".lab-value")).toHaveText("40");
  await app.button("Tables").click();
  await app.choose("Example", "Wythoff's P positions");
  await expect(page.locator(".lab-data .lab-link").nth(3)).toHaveText("wythoff(4,7)");
});

test("the editor's verdict is the board's, under any rules", async ({ app, page }) => {
  for (const [rules, winner] of [
    ["", 2],
    ["; misere", 1],
    ["; players 3; misere", 2],
  ] as const) {
    await app.open(`game(n -> n - 1 where n > 0 @ 4)${rules}`);
    await app.expectWinner(winner);
    await app.button("Edit the rule").click();
    await expect(page.locator("#rule-verdict strong")).toHaveText(`Player ${winner} wins`);
    await app.button("Close").click();
  }
  await app.playMove("1:4>3");
  await app.button("Edit the rule").click();
  await expect(page.locator("#rule-verdict")).toHaveText("As a new game: Player 1 wins");
});

test("in a sum of written games, Play it changes only the one that was being edited", async ({
  app,
  page,
}) => {
  const taking = (count: number, start: number) => `game(n -> n - ${count} where n > 3 @ ${start})`;
  await app.open(`${taking(1, 7)} + ${taking(2, 8)}; misere`);
  await app.button("Edit a rule").click();
  await page.getByRole("menuitem", { name: "Game 2" }).click();
  await expect(app.field("Start")).toHaveValue("8");
  await app.field("Rule").fill("n -> n - 3 where n > 3");
  await app.button("Play it").click();
  await expect(app.position).toHaveValue(`${taking(1, 7)} + ${taking(3, 8)}; misere`);

  await app.menu("Write a game");
  await app.field("Start").fill("9");
  await app.button("Play it").click();
  await expect(app.position).toHaveValue(taking(3, 9));
});
