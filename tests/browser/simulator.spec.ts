import type { Locator } from "@playwright/test";
import { type App, expect, test } from "./fixtures.ts";

async function simulate(app: App, position: string) {
  await app.open(position);
  await app.screen("Simulator");
  await expect(app.page.locator(".table")).toBeVisible();
}

const seat = (app: App, player: number) =>
  app.page.getByRole("combobox", { name: `Player ${player}`, exact: true });
const preference = (app: App, owner: number, player: number) =>
  app.page.locator(`[data-owner="${owner}"] [data-player="${player}"]`);

const sixPiles = "nim(1000000,999999,500000,987654,250000,1000003); players 3; misere";

/** Steps until the game is over. */
async function expectSteadyToTheEnd(app: App, steady: Locator) {
  const box = await steady.boundingBox();
  const moves = app.page.locator(".moves-so-far li");
  for (let made = 1; await app.button("Step").isEnabled(); made++) {
    await app.button("Step").click();
    await expect(moves).toHaveCount(made);
    expect(await steady.boundingBox()).toEqual(box);
  }
}

test("three-player misère Nim plays out as predicted, and its link keeps the seats", async ({
  app,
  page,
  elsewhere,
}) => {
  test.slow();
  await simulate(app, "nim(2,3,3,5); players 3; misere");
  await app.expectWinner(1);
  await expect(page.locator("#game-value")).toHaveText("game value 0");
  await expect(page.locator("#minim-case")).toContainText("n = 3, N = 4");
  await app.button("Step").click();
  await expect(page.locator("#move-reason")).toHaveText("It keeps the win.");
  await expect(page.locator("#game-value")).toHaveText("game value 2");

  await app.choose("Pace", "150");
  await app.button("Run").click();
  await expect(app.verdict).toHaveText("Player 1 has won");
  await expect(page.locator("#review-summary")).toHaveText("No move changed the result.");
  const notes = await page.locator(".move-note .mark-chip").allTextContents();
  expect(notes).toEqual(Array(await page.locator(".moves-so-far li").count()).fill("P1"));
  await app.expectAccessible();

  await app.button("Rewind").click();
  await expect(app.position).toHaveValue("nim(2,3,3,5); players 3; misere");
  await app.choose("Player 2", "random");
  await app.choose("Player 3", "human");
  const other = await elsewhere(await app.shareLink());
  await expect(other.position).toHaveValue("nim(2,3,3,5); players 3; misere; random 2");
  for (const [index, kind] of ["perfect", "random", "human"].entries())
    await expect(seat(other, index + 1)).toHaveValue(kind);
});

test("a run waits for a person, shows their mistake, and can be paused", async ({ app, page }) => {
  await simulate(app, "subtraction({1,2}, 100)");
  await app.choose("Player 1", "human");
  await page.locator('#moves [data-move="1:100>98"]').click();
  await expect(app.position).toHaveValue("subtraction({1,2}, 96); turn 3");
  await expect(page.locator('.move-note[data-effect="mistake"]')).toHaveCount(1);
  await expect(page.locator("#mistake")).toContainText(/Mistake.*Best was to take 1 from pile 1/);
  await expect(page.locator("#mistake")).toBeInViewport({ ratio: 1 });
  await app.expectAccessible();
  await app.button("Got it").click();
  await expect(page.locator("#mistake")).toHaveCount(0);
  await app.button("One move back").click();
  await expect(page.locator("#move-reason")).toContainText("Best was to take 1 from pile 1");

  await app.choose("Player 1", "perfect");
  await app.choose("Pace", "150");
  await app.button("Run").click();
  await expect(page.locator(".moves-so-far li").nth(5)).toBeAttached();
  await app.button("Pause").click();
  await expect(app.button("Run")).toBeVisible();
  await expect(app.verdict).toHaveText("Player 2 wins");
});

test("preferences are reordered by mouse and keyboard, and change the winner", async ({ app, page }) => {
  await simulate(app, "nim(1,2); players 3");
  await app.expectWinner(2);
  await preference(app, 1, 3).dragTo(preference(app, 1, 2));
  await expect(app.position).toHaveValue("nim(1,2); alliance [0,2,1],[0,1,2],[0,1,2]");
  await app.expectWinner(3);

  await preference(app, 2, 2).focus();
  await page.keyboard.press("Shift+ArrowRight");
  await expect(app.position).toHaveValue("nim(1,2); alliance [0,2,1],[1,0,2],[0,1,2]");
  await expect(preference(app, 2, 2)).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(app.position).toHaveValue("nim(1,2); alliance [0,2,1],[1,2,0],[0,1,2]");

  await page.getByLabel("Alliance preset").selectOption({ index: 1 });
  await expect(app.position).toHaveValue("nim(1,2); players 3");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, colorScheme: "dark" });

  test("preferences are reordered by a tap or a swipe, and twelve players fit", async ({ app, page }) => {
    await simulate(app, "nim(1,2); players 3");
    await preference(app, 1, 3).tap();
    await expect(app.position).toHaveValue("nim(1,2); alliance [0,2,1],[0,1,2],[0,1,2]");

    await preference(app, 2, 2).scrollIntoViewIfNeeded();
    const { x = 0, y = 0, width = 0 } = (await preference(app, 2, 2).boundingBox()) ?? {};
    const finger = await page.context().newCDPSession(page);
    for (const [type, along] of [
      ["touchStart", 0.5],
      ["touchMove", 1.5],
      ["touchMove", 2.5],
    ] as const)
      await finger.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: [{ x: x + along * width, y: y + 10 }],
      });
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(app.position).toHaveValue("nim(1,2); alliance [0,2,1],[1,2,0],[0,1,2]");

    await app.choose("Players", "12");
    await expect(page.locator(".seat")).toHaveCount(12);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await app.expectAccessible();
  });

  test("the chart, an example's board, a model's controls and a mistake come into view", async ({
    app,
    page,
  }) => {
    const expectShown = (selector: string) => expect(page.locator(selector)).toBeInViewport({ ratio: 0.99 });
    await simulate(app, "nim(2,3); players 4");
    await app.button("Simulate").evaluate((button) => button.scrollIntoView({ block: "end" }));
    await app.button("Simulate").tap();
    await expectShown(".wins-chart");
    await app.choose("Model", "teams");
    await expectShown(".model-card");
    await app.button("Examples").evaluate((button) => button.scrollIntoView());
    await app.button("Examples").tap();
    await page.getByRole("menuitem", { name: "Misère Nim for three" }).tap();
    await expectShown(".stage");
    await app.choose("Player 1", "human");
    await app.playMove("1:2>1");
    await expectShown("#mistake");
  });

  test("Step stays under the finger through a whole game", async ({ app, page }) => {
    await simulate(app, "nim(2,3,3,5); players 3; misere");
    await expectSteadyToTheEnd(app, page.locator(".transport"));
  });
});

test("each model shows what it knows", async ({ app, page }) => {
  await simulate(app, "nim(1,2); players 3");
  await app.choose("Model", "versus-all");
  await expect(page.locator(".propp-classes [aria-current] dt")).toHaveText("Q");
  await expect(page.locator(".coalitions button")).toHaveText(["{1, 2}", "{1, 3}", "{2, 3}"]);
  await app.button("{2, 3}").click();
  await expect(app.verdict).toHaveText("Players 2 and 3 win");

  await app.button("Examples").click();
  await page.getByRole("menuitem", { name: "Bounded Nim in two teams" }).click();
  const teamA = page.getByRole("group", { name: "Team A" });
  await teamA.getByRole("button", { name: "Player 3" }).click();
  await expect(app.position).toHaveValue(/teams \{1,2,3\} \{4\}/);
  await teamA.getByRole("button", { name: "Player 2" }).click();
  await expect(page.locator(".unsafe-piles dd").first().locator("> *")).toHaveText(
    [1, 5, 9, 13, 17, 21, 25, 29].map(String),
  );
  const cutChips = await page
    .locator(".unsafe-piles .player-chip")
    .evaluateAll(
      (chips) =>
        chips.filter(
          (chip) =>
            chip.scrollHeight > chip.clientHeight + 1 ||
            chip.getBoundingClientRect().right >
              (chip.parentElement?.getBoundingClientRect().right ?? 0) + 0.5,
        ).length,
    );
  expect(cutChips).toBe(0);
  await expect(page.locator("#unsafe-period")).toContainText("repeat every 4");
  await app.expectAccessible();

  await app.type("nim(1,1,2); random 1");
  await app.button("Simulate").click();
  await expect(page.locator("#games-played")).toHaveText("1,000 games from the start.");
  const cells = page.locator(".seat-table td");
  await expect(cells.nth(1)).toContainText("1/4");
  expect(Math.abs(Number.parseFloat(await cells.nth(2).innerText()) - 25)).toBeLessThan(8);
  await app.expectAccessible();
});

test("hidden answers stay hidden in the simulator, on a graph too", async ({ app, page }) => {
  await simulate(app, "grim(wheel(7)); players 3; versus-all");
  await app.button("Hide the answers").click();
  await app.button("Step").click();
  await expect(page.locator(".moves-so-far li")).toHaveCount(1);
  const answers = ".seat-crown, #game-value, .move-note, .last-move, .theory-card, .badge, #why";
  await expect(page.locator(answers)).toHaveCount(0);
  await expect(app.button("Simulate")).toBeDisabled();
  await app.button("Reveal the winner").click();
  await expect(page.locator(".move-note")).toHaveCount(1);
  await expect(page.locator("#move-reason, .theory-card, #why")).toHaveCount(0);
});

test("after a game on the Play screen, the review marks each move that changed the winner", async ({
  app,
  page,
}) => {
  await app.open("nim(2,3)");
  for (const move of ["1:2>1", "2:3>2", "2:2>1"]) await app.playMove(move);
  await expect(page.locator(".move-note, .review-card")).toHaveCount(0);
  for (const move of ["1:1>0", "2:1>0"]) await app.playMove(move);
  await expect(page.locator("#review-summary")).toHaveText("2 moves of 5 changed the result.");
  await expect(page.locator(".turning-points li")).toHaveText([
    /Move 1.*Best was to take 1 from pile 2/,
    /Move 2.*Best was to take 2 from pile 2/,
  ]);
  await expect(page.locator(".move-note")).toHaveCount(2);
  await app.expectAccessible();

  await page.locator(".turning-points button").last().click();
  await expect(app.position).toHaveValue("nim(1,3); turn 2");
  await app.button("Hide the answers").click();
  await expect(page.locator(".turning-points, .move-note")).toHaveCount(0);
});

test("out of its depth, the computer says that its move is a guess", async ({ app, page }) => {
  await simulate(app, "lasker(1000000000000, 999999999, 77777777777, 5555555555); players 3");
  await app.button("Step").click();
  await expect(page.locator("#toast")).toContainText("is a guess");
  await expect(page.locator("#move-reason")).toContainText("cannot be judged");
});

test("other players keep the alliances, the coalition and the random seat, or the page says what changed", async ({
  app,
  page,
}) => {
  await simulate(app, "nim(2,3,4); players 3");
  await app.choose("Model", "alliance");
  await app.choose("Players", "4");
  await app.choose("Players", "3");
  await expect(page.locator(".seat")).toHaveCount(3);
  await app.choose("Alliance preset", "Anyone but Player 1");
  await app.choose("Players", "4");
  await expect(page.locator(".seat")).toHaveCount(4);
  await expect(page.getByLabel("Alliance preset")).toHaveValue("Anyone but Player 1");

  await app.type("nim(2,3,4); players 3; random 2");
  await app.choose("Players", "5");
  await expect(app.position).toHaveValue("nim(2,3,4); players 5; random 2");
  await app.type("nim(2,3,4); players 5; coalition {2,5}");
  await app.choose("Players", "4");
  await expect(app.position).toHaveValue("nim(2,3,4); players 4; coalition {2}");
  await expect(page.locator("#toast")).toHaveText("The coalition is now {2}.");
});

test("two presses at once both change the coalition", async ({ app, page }) => {
  await simulate(app, "nim(2,3,4); players 5; coalition {1}");
  await page.locator(".player-picker button").evaluateAll((players: HTMLElement[]) => {
    for (const player of players.slice(1, 3)) player.click();
  });
  await expect(app.position).toHaveValue("nim(2,3,4); players 5; coalition {1,2,3}");
});

test("in mid-game, the tools show the set-up and change it", async ({ app }) => {
  await simulate(app, "nim(3,5,70); players 3");
  await app.choose("Every seat", "human");
  await app.playMove("3:70>60");
  await app.button("Set-up").click();
  await expect(app.field("Pile 3")).toHaveValue("70");
  await app.field("Counters to take").fill("5");
  await app.page.getByLabel("Pile to take from").selectOption("2");
  await app.button("Take").click();
  await expect(app.position).toHaveValue("nim(3,5,55); players 3; turn 3");
  await app.field("Pile 1").fill("4");
  await expect(app.position).toHaveValue("nim(4,5,70); players 3");
  await app.button("Undo").click();
  await expect(app.position).toHaveValue("nim(3,5,55); players 3; turn 3");
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 1366, height: 630 },
]) {
  test(`at ${viewport.width} by ${viewport.height} the board has 70% of the height, and nothing moves it`, async ({
    app,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await simulate(app, "nim(1,2,3); players 3; misere");
    const places = () =>
      Promise.all(
        [".stage .boards", ".transport .run", ".setup-bar"].map((part) => page.locator(part).boundingBox()),
      );
    const first = await places();
    expect(first[0]?.height).toBeGreaterThanOrEqual(0.7 * viewport.height);
    await expectSteadyToTheEnd(app, app.button("Step"));
    await app.button("Rewind").click();
    for (const [name, value] of [
      ["Player 1", "human"],
      ["Model", "versus-all"],
      ["Players", "12"],
      ["Order of play", "own"],
    ] as const) {
      await app.choose(name, value);
      expect(await places()).toEqual(first);
    }
    for (const position of ["grim(grid(3,4)); players 4", "chomp(3x4); teams {1,2} {3,4}", "wythoff(9,14)"]) {
      const earlier = await page.locator(".stage .boards").elementHandle();
      await app.type(position);
      await earlier?.waitForElementState("hidden");
      await expect(app.verdict).toHaveAttribute("data-winner");
      expect(await places()).toEqual(first);
    }
  });
}

test("at 1280 by 720 the matrix and the chart are in view together", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await simulate(app, "nim(2,3,3,5); players 4; misere");
  await app.button("Step").click();
  await app.button("Simulate").click();
  await expect(page.locator("#games-played")).toHaveText("1,000 games from the start.");
  for (const part of [".preferences", ".wins-chart", "#verdict"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
});

test("six large piles are explained by Why, which is enlarged, shared and presented", async ({
  app,
  page,
  elsewhere,
}) => {
  await simulate(app, sixPiles);
  const lengths = await page
    .locator(".pile-bar .amount")
    .evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().width));
  expect((lengths[2] ?? 0) / (lengths[0] ?? 1)).toBeCloseTo(0.5, 1);
  expect(lengths[4]).toBeLessThan(lengths[2] ?? 0);

  await app.button("Enlarge the explanation").click();
  await app.button("Next step").click();
  await expect(page.locator("#why-text")).toContainText("If every count is 0 the piles are balanced");
  await expect(page.locator("#why .diagram")).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".stage")).toBeHidden();
  const other = await elsewhere(await app.shareLink());
  await expect(other.page.locator(".simulator .enlarged .why-count")).toHaveText(/^2 of/);

  await page.keyboard.press("p");
  await expect(page.locator(".app")).toHaveAttribute("data-chrome", "presenter");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".simulator .enlarged .why-count")).toHaveText(/^3 of/);

  await app.open("nim(1,1); players 3; misere");
  await app.screen("Simulator");
  await app.button("Next step").click();
  await expect(page.locator("#why-text")).toContainText("There is such a number from the start");
});

test("perfect players finish six large piles, and a limit that is hit is named", async ({ app, page }) => {
  await simulate(app, sixPiles);
  await expect(app.verdict).toHaveAttribute("data-winner");
  const winner = await app.verdict.getAttribute("data-winner");
  await app.choose("Number of games", "100");
  await app.button("Simulate").click();
  await expect(page.locator("#games-played")).toHaveText("100 games from the start.");
  await expect(page.locator(`[data-bar="Player ${winner}"] .amount`)).toHaveText("100%");
  await app.type("nim(300,300)");
  await app.choose("Pace", "150");
  await app.button("Run").click();
  await expect(app.verdict).toHaveText("Player 2 has won");
  await expect(page.locator(".moves-so-far li")).toHaveCount(2);

  await app.type("token(a>b, b>a @ a)");
  await app.button("Simulate").click();
  await expect(page.locator("#games-played")).toContainText(
    "100 of them stopped at the limit of 1,000 moves",
  );
});

test("one Random seat is the model with one random player, and has its exact chances", async ({
  app,
  page,
}) => {
  const allied = "nim(1,1,2); alliance [0,2,1],[0,1,2],[0,1,2]";
  await simulate(app, allied);
  await app.choose("Player 1", "random");
  await expect(page.getByLabel("Model")).toHaveValue("random");
  await expect(page.locator(".facts")).toContainText("Chances");
  await expect(page.getByLabel("Alliance preset")).toHaveValue("");
  await app.choose("Player 1", "human");
  await expect(app.position).toHaveValue(allied);
  await app.button("Undo").click();
  await expect(seat(app, 1)).toHaveValue("random");
  await expect(app.position).toHaveValue(/random 1/);

  await app.choose("Player 2", "random");
  await expect(page.locator(".table-card")).toContainText("no exact chances");
  await app.choose("Player 1", "perfect");
  await expect(app.position).toHaveValue(/random 2/);
  await expect(page.locator(".stage .legend")).toContainText("Player 1's chance to win");
  await app.choose("Model", "ranks");
  await expect(page.getByLabel("Every seat")).toHaveValue("perfect");

  await app.type("token(a>b, b>a @ a)");
  await expect(app.verdict).toContainText("Draw");
  await app.choose("Player 2", "random");
  await expect(seat(app, 2)).toHaveValue("random");
  await expect(page.locator("#toast")).toContainText("no exact chances");
});
