// Games that users write, and the classroom games with boards of their own.
import { expect, test } from "./fixtures.ts";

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
