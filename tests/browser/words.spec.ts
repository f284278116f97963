// The page says what is going on, to someone who has not met its notation.
import { examples } from "../../web/src/help/contents.ts";
import { expect, fileAddress, test } from "./fixtures.ts";

const misereNim =
  /Take one or more counters from one pile\. Whoever moves last loses \(misère play\)\. The two players take turns\./;

test("Play, a sum, the presenter, an embed and a sheet all state the rules", async ({
  app,
  page,
  elsewhere,
}) => {
  await app.open("nim(1,1,5); misere");
  await expect(page.locator("#rules")).toHaveText(misereNim);
  await app.button("Share").click();
  await app.button("Embed").click();
  const embed = await elsewhere((await app.shared("Embed code")).split('"')[1] ?? "");
  await expect(embed.page.locator("#rules")).toBeInViewport({ ratio: 1 });
  await app.button("Close").click();
  await page.keyboard.press("p");
  await expect(page.locator("#rules")).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Escape");

  await app.type("nim(3) + chomp(2x3); players 3");
  await expect(page.locator(".term-rules")).toHaveText([/^Take one or more/, /^Eat a square/]);
  await app.screen("Teach");
  await page.getByRole("radio", { name: "Exercises" }).click();
  await expect(page.locator(".sheet > p")).toContainText(
    /Whoever moves last wins\..* Players 1 to 3 move in turn/,
  );
  await expect(page.locator(".sheet li > code")).toHaveCount(6);
  await expect(page.locator(".sheet")).not.toContainText("players 3");
});

test("moves read as words, also in a line that came in a link, and no digit is left bare", async ({
  app,
  page,
  elsewhere,
}) => {
  await app.open("nim(1) + nim(3)");
  await expect(page.locator("#moves button.win")).toHaveText(/^Take 2 from pile 1, leaving 1, in game 2∗0P1/);
  await expect(page.locator(".verdict-card")).not.toContainText("Method");
  await app.playMove("2/1:3>0");
  await page.keyboard.press("Home");
  await app.playMove("1/1:1>0");
  await page.keyboard.press("Home");
  const other = await elsewhere(await app.shareLink());
  await expect(other.page.locator(".moves-so-far li")).toHaveText([
    "P1 Take 1 from pile 1, leaving 0, in game 1(Take 3 from pile 1, leaving 0, in game 2)",
  ]);
});

test("the help introduces the page, opens its examples, and explains the words that link to it", async ({
  app,
  page,
}) => {
  await app.open("grim(path(4)); misere; order compensation");
  const current = page.locator(".glossary [aria-current] dt");
  for (const [word, term] of [
    ["misère", "Misère"],
    ["compensation", "Compensation"],
  ] as const) {
    await page.locator("#rules").getByRole("button", { name: word }).click();
    await expect(current).toHaveText(term);
    await expect(current).toBeInViewport();
    await app.button("Close").click();
  }
  await app.type("nim(3)");
  await app.button("Nimber").click();
  await expect(current).toHaveText("Nimber");
  await app.expectAccessible();
  await page.getByRole("radio", { name: "Sources" }).click();
  await expect(page.locator(".help-sources li")).toHaveText([/Hoots/, /Duan/, /Mandric/, /Sprague/]);
  await app.button("Close").click();
  for (const [position] of examples.flatMap(([, positions]) => positions)) {
    await app.button("Help").click();
    await page.getByRole("radio", { name: "Notation" }).click();
    await page.getByRole("dialog").getByText(position, { exact: true }).click();
    await expect(app.position).toHaveValue(position);
  }
});

test("the help can be closed from any word, and has the computer, Grim and the screens' terms", async ({
  app,
  page,
}) => {
  await app.open("kayles(5); misere");
  for (const size of [
    { width: 1366, height: 630 },
    { width: 390, height: 664 },
  ]) {
    await page.setViewportSize(size);
    await app.button("wild").first().click();
    await expect(page.locator(".glossary [aria-current]")).toBeInViewport({ ratio: 1 });
    for (const part of [
      page.getByRole("heading", { name: "Help" }),
      page.locator(".help-parts"),
      app.button("Close"),
    ])
      await expect(part).toBeInViewport({ ratio: 1 });
    await app.button("Close").click();
  }
  await app.button("wild").first().click();
  const defined = (await page.locator(".glossary").innerText()).toLowerCase();
  const terms =
    "computer,grim,kernel,mex,balanced,kingmaker,game value,coalition,payoff,unsafe,state,machine,theorem,period,observed,p portion,simplest form,census,connectivity,graph6,b-file,seed";
  expect(terms.split(",").filter((term) => !defined.includes(term))).toEqual([]);
  await page.getByRole("radio", { name: "Introduction" }).click();
  await expect(page.getByRole("dialog").locator("p").first()).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("dialog")).toContainText(/Grim.*the computer.*Write.*theorem/);
});

test("an untouched page offers its three ways in, and no screen opens empty", async ({
  app,
  page,
  elsewhere,
}) => {
  await app.open();
  await expect(app.button(/^Grim · all \d\d games$/)).toBeVisible();
  await app.expectAccessible();
  await app.button(/^Draw a graph/).click();
  await expect(app.position).toHaveValue("grim()");
  await app.button(/^Set up piles/).click();
  await expect(app.button("Set pile 1 to 4")).toBeVisible();
  await app.button(/^Three players/).click();
  await expect(page.locator(".seat")).toHaveCount(3);

  const fresh = await elsewhere(fileAddress);
  await fresh.expectWinner(1);
  await fresh.page.reload();
  await fresh.screen("Teach");
  await expect(fresh.button(/^Present /)).toHaveCount(7);
  await expect(fresh.page.locator("main button:disabled")).toHaveCount(0);
  await fresh.screen("Simulator");
  await expect(fresh.position).toHaveValue("nim(2,3,3,5); players 3; misere");
});

test("a large game is explained as a dialogue, which replies to the move that is picked", async ({
  app,
  page,
}) => {
  const [words, board] = [page.locator("#why-text"), page.locator("#why .boards")];
  for (const graph of ['"FlAFO"', "wheel(8)", "path(10)", "petersen"]) {
    await app.open(`grim(${graph})`);
    await expect(page.locator("#why-text")).toHaveAttribute("data-account", "dialogue");
    await expect(words).toContainText(/take vertex \d/);
  }
  await expect(words).toContainText("Every move of Player 1 loses");
  await board.getByRole("button", { name: "Take vertex 7" }).click();
  await expect(words).toHaveText(
    /^Player 1 tries “take vertex 7”\. Player 2 has a reply that keeps the win: take vertex \d\.$/,
  );
  await app.button("Next step").click();
  await expect(board.getByRole("button")).toHaveCount(8);
  await expect(app.position).toHaveValue("grim(petersen)");
  await page.getByRole("slider", { name: "Step" }).press("End");
  await expect(words).toContainText("Player 2 wins");
  await app.expectAccessible();
});

test("one pile gets its row of N, P and mex, and a digraph its labels on the board", async ({
  app,
  page,
}) => {
  await app.open("subtraction({1,2}, 7)");
  await expect(page.locator("#why-text")).toHaveAttribute("data-account", "row");
  await page.getByRole("slider", { name: "Step" }).press("End");
  await expect(page.locator(".row-cell")).toHaveText("0∗0P 1∗1N 2∗2N 3∗0P 4∗1N 5∗2N 6∗0P 7∗1N".split(" "));
  await expect(page.locator("#why-text")).toContainText("take 1 from pile 1, leaving 6");

  const labelled = (prospect: string) => page.locator(`.stage .vertex.prospect-${prospect}`);
  for (const tokens of ["a", "a,c"]) {
    await app.open(`token(a>b,b>a,b>c,c>d@${tokens})`);
    await expect(labelled("draw")).toHaveText(["a", "b"]);
    await expect(labelled("win")).toHaveText(["c"]);
    await expect(labelled("loss")).toHaveText(["d"]);
  }
  await app.button("Hide the answers").click();
  await expect(page.locator('[class*="prospect-"]')).toHaveCount(0);
});

test("chances name the favourite, whose chance changed, and the best first", async ({ app, page }) => {
  await app.open("nim(1,1,2); random 1");
  await expect(app.verdict).toHaveText("Player 2 is the favourite, at 75%");
  await app.screen("Simulator");
  await app.button("Step").click();
  await expect(page.locator(".last-move .chance-changes > *")).toHaveText([
    /^P1 chance 25% → (0|100)%$/,
    /^P2 chance 75% → (0|100)%$/,
  ]);

  await app.type("nim(2,3,4); players 3; random 2");
  await app.button("Step").click();
  await expect(page.locator(".prospects strong")).toHaveCount(6);
  const shares = (await page.locator(".prospects strong").allTextContents()).map((text) =>
    Number.parseInt(text.slice(3), 10),
  );
  expect(shares).toEqual(shares.toSorted((a, b) => b - a));
});

test("an open contest, and a careless player, both show in the simulated games", async ({ app, page }) => {
  async function sharesIn(example: string, verdict: string) {
    await app.button("Examples").click();
    await page.getByRole("menuitem", { name: example }).click();
    await expect(app.verdict).toHaveText(verdict);
    await app.button("Simulate").click();
    await expect(page.locator("#games-played")).toHaveText("1,000 games from the start.");
    return (await page.locator(".wins-chart .amount").allTextContents()).map(Number.parseFloat);
  }
  await app.open();
  await app.screen("Simulator");
  const open = await sharesIn("Propp's classes", "Nobody can force a win");
  expect(open.filter((share) => share > 5).length).toBeGreaterThan(1);
  const [predicted] = await sharesIn("One careless player", "Player 1 wins");
  expect(predicted).toBeLessThan(50);
});
