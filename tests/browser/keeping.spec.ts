// Nothing is lost, and nothing hidden is shown.
import { readFileSync } from "node:fs";
import { type App, expect, test } from "./fixtures.ts";

const status = (app: App) => app.page.locator(".lab-status");

async function openRecent(app: App, position: string) {
  await app.menu("Recent games");
  await app.page.getByRole("dialog").getByText(position).first().click();
}

/** Recent games are written once the address has settled. */
const remembered = (app: App, text: string) =>
  expect.poll(() => app.page.evaluate(() => localStorage["nimlab.recent-2"])).toContain(text);

test("every screen has Undo in the same place", async ({ app }) => {
  await app.open("nim(1,2)");
  const place = await app.button("Undo").boundingBox();
  for (const screen of ["Simulator", "Teach", "Equal", "Lab"]) {
    await app.screen(screen);
    expect(await app.button("Undo").boundingBox()).toEqual(place);
  }
});

test("a drawing stays in Recent games, whatever takes its place", async ({ app, page, served }) => {
  const drawing = "grim(a-b, b-c, d)";
  await app.open("grim(a-b,b-c)", served);
  await page.getByRole("radio", { name: "Edit" }).click();
  await app.button("Vertex").click();
  await remembered(app, drawing);
  await app.button("Clear").click();
  const replacements: [() => Promise<unknown>, string][] = [
    [() => app.choose("Graph family", "cycle"), "cycle("],
    [() => app.paste("two words"), "two-words"],
  ];
  for (const [replace, result] of replacements) {
    await openRecent(app, drawing);
    await expect(app.position).toHaveValue(drawing);
    await replace();
    await remembered(app, result);
    await page.reload();
  }
  await openRecent(app, drawing);
  await expect(app.position).toHaveValue(drawing);
});

test("Undo never lets one game take the place of another, in Recent games or in the history", async ({
  app,
  page,
  served,
}) => {
  const [first, second] = ["grim(a-b, b-c, d)", "grim(0-1)"];
  await app.open("grim(a-b,b-c)", served);
  await page.getByRole("radio", { name: "Edit" }).click();
  await app.button("Vertex").click();
  await expect(app.position).toHaveValue(first);
  await app.button("Clear").click();
  for (const _ of [0, 1]) await app.button("Vertex").click();
  for (const vertex of [0, 1]) await app.vertex(vertex).click();
  await expect(app.position).toHaveValue(second);
  await page.goBack();
  await expect(app.position).toHaveValue(first);
  await app.button("Undo").click();
  await expect(app.position).toHaveValue(second);
  await app.playMove("0");
  await page.goBack();
  await expect(app.position).toHaveValue(first);

  await app.type("nim(7,7)");
  await expect(page).toHaveURL(/#nim\(7,7\)$/);
  await app.button("Undo").click();
  await expect(app.position).toHaveValue(first);
  await app.playMove("a");
  await remembered(app, '"history":["a"]');
  await app.menu("Recent games");
  for (const kept of [first, second, "nim(7,7)"]) await expect(page.getByRole("dialog")).toContainText(kept);
});

test("a game of over 30,000 characters is a recent game too", async ({ app, served }) => {
  await app.open("nim(1)", served);
  await app.paste(`nim(${"123456,".repeat(6000)}7)`);
  await remembered(app, "123456,7)");
  await app.type("nim(2)");
  await openRecent(app, "nim(123456,");
  await expect(app.position).toHaveValue(/^nim\((123456,){6000}7\)$/);
});

test("a double click removes one slide or deck, and Undo goes back past typing", async ({ app, page }) => {
  await app.open("nim(1,2)");
  await app.screen("Teach");
  const slides = page.locator(".slide-editor");
  for (const title of ["Old", "New"]) {
    await app.button("New deck").click();
    await app.field("Title of the deck").fill(title);
    for (const _ of [1, 2, 3]) await app.button("Add this position").click();
  }
  await app.button("Remove slide 1").dblclick();
  await expect(slides).toHaveCount(2);
  await app.field("Title of slide 1").pressSequentially("x");
  for (const _ of [1, 2]) await page.keyboard.press("Control+z");
  await expect(slides).toHaveCount(3);
  await app.button("Delete the deck").dblclick();
  await expect(app.field("Title of the deck")).toHaveValue("Old");
  await app.button("Undo").first().click();
  await expect(app.field("Title of the deck")).toHaveValue("New");
});

test("the answers are hidden wherever that is offered, and it is offered only there", async ({
  app,
  page,
  elsewhere,
}) => {
  const hide = page.getByLabel("Open with the answers hidden");
  await app.open("nim(1,2)");
  await app.button("Share").click();
  await app.button("Embed").click();
  const shown = await app.shared("Embed code");
  await hide.check();
  await expect(page.getByLabel("Embed code")).not.toHaveValue(shown);
  const embed = await elsewhere((await app.shared("Embed code")).split('"')[1] ?? "");
  await expect(embed.verdict).toHaveText("Who wins?");
  await app.button("Close").click();
  for (const screen of ["Lab", "Teach"]) {
    await app.screen(screen);
    if (screen === "Teach") await app.deck("Nim and XOR").click();
    await app.button("Share").click();
    await app.shared();
    await expect(hide).toHaveCount(0);
    await app.button("Close").click();
  }
});

test("a new slide presents its note first, and Present always has the deck as last edited", async ({
  app,
  page,
}) => {
  const [note, answer] = [page.locator(".slide-banner .prose"), page.locator(".answer")];
  await app.open("nim(1,2)");
  await page.keyboard.press("a");
  await app.screen("Teach");
  await app.field("Note of slide 1").fill("Who wins this?");
  await app.button("Answer of slide 1").click();
  await app.field("Answer of slide 1").fill("The first");
  await app.button("Present").click();
  await expect(note).toHaveText("Who wins this?");
  await expect(answer).toHaveCount(0);
  for (const _ of [1, 2, 3, 4]) await page.keyboard.press("PageDown");
  await expect(answer).toHaveText("The first");
  await expect(note).toBeVisible();

  await page.keyboard.press("Escape");
  await app.screen("Teach");
  await app.field("Note of slide 1").fill("And now?");
  await app.screen("Play");
  await app.button("Present").click();
  await expect(note).toHaveText("And now?");
  await expect(app.verdict).toHaveText("Who wins?");
});

test("a slide does not give away the other order of play", async ({ app, page }) => {
  await app.open();
  await app.screen("Teach");
  await app.deck("Grim and the compensation order").click();
  await app.button("Show slide 3").click();
  await app.button("Show all answers").click();
  await expect(page.locator("#why-text")).toHaveAttribute("data-account");
  await expect(page.locator(".play-side")).not.toContainText(/compensation/i);
});

test("alliances, owners, payoffs and seats come back with their number of players", async ({ app, page }) => {
  const allied = "nim(2,3); alliance [0,2,1],[1,0,2],[0,1,2]";
  await app.open(allied);
  await app.choose("Players", "4");
  await expect(app.position).toHaveValue("nim(2,3); alliance [0,2,1,3],[1,0,3,2],[0,2,3,1],[0,1,2,3]");
  await page.reload();
  await app.choose("Players", "3");
  await expect(app.position).toHaveValue(allied);

  await app.screen("Simulator");
  await app.choose("Player 3", "human");
  await app.choose("Players", "2");
  await expect(page.getByRole("combobox", { name: "Player 2" })).toHaveValue("human");
  await app.choose("Players", "3");
  await expect(app.position).toHaveValue(allied);
  await expect(page.getByRole("combobox", { name: "Player 3" })).toHaveValue("human");
  await app.choose("Model", "teams");
  await app.choose("Model", "alliance");
  await expect(app.position).toHaveValue(allied);

  await app.open("token(a>b,a>c@a); owners a=3; payoffs b=(1,2,3), c=(4,5,6)");
  const staked = /owners a=3; payoffs b=\(1,2,3\), c=\(4,5,6\)$/;
  await page.getByRole("radio", { name: "Edit" }).click();
  await app.button("Fewer players with payoffs").click();
  await expect(app.position).toHaveValue(/b=\(1,2\)/);
  await app.button("More players with payoffs").click();
  await expect(app.position).toHaveValue(staked);
  await page.getByLabel("Owners and payoffs").click();
  await expect(app.position).not.toHaveValue(staked);
  await page.getByLabel("Owners and payoffs").click();
  await expect(app.position).toHaveValue(staked);
});

test("after a game, other players, another game or an edit start from the set-up", async ({ app, page }) => {
  async function finish() {
    await app.button("Run").click();
    await expect(app.verdict).toContainText("has won");
  }
  await app.open("nim(1,1,2); players 3");
  await app.screen("Simulator");
  await app.choose("Pace", "150");
  await finish();
  await app.choose("Players", "4");
  await expect(app.position).toHaveValue("nim(1,1,2); players 4");
  await expect(page.locator(".moves-so-far li")).toHaveCount(0);
  await finish();
  await app.button("Set-up").click();
  await app.field("Pile 3").fill("6");
  await expect(app.position).toHaveValue("nim(1,1,6); players 4");
  await app.choose("Model", "versus-all");
  await app.button(/^Nim · all/).click();
  await app.button("Chomp").click();
  await expect(app.position).toHaveValue(/^chomp\(.*\); players 4; versus-all$/);
  await expect(page.locator(".seat")).toHaveCount(4);
});

test("a second game has its own review, through a press on it and a reload", async ({ app, page }) => {
  const line = page.locator(".moves-so-far [data-move]");
  await app.open("nim(1,2)");
  for (const move of ["2:2>1", "1:1>0", "2:1>0"]) await app.playMove(move);
  await app.button("Play again").click();
  await expect(page.locator(".review-card")).toHaveCount(0);
  for (const move of ["2:2>0", "1:1>0"]) await app.playMove(move);
  await page.locator(".turning-points button").click();
  await expect(app.position).toHaveValue("nim(1,2)");
  await page.reload();
  await expect(page.locator("#review-summary")).toHaveText("1 move of 2 changed the result.");
  await expect(line).toHaveText([/Take 2 from pile 2/, /Take 1 from pile 1/]);
});

test("a long run outlasts another study's file, a field changed back, and a reload", async ({
  app,
  page,
}) => {
  const done = async () => Number((await status(app).innerText()).match(/(\d+)%/)?.[1] ?? 0);
  async function stoppedAt() {
    await app.button("Stop").click();
    await expect(status(app)).toContainText("Stopped at");
    return done();
  }
  await app.openStudy("Fair orders");
  await app.field("Position with G, without an order").fill("grim(G) + nim(1); players 3");
  await app.field("Graphs").fill("connected(7)");
  await expect(status(app)).toContainText(/([3-9]|\d\d)% done/, { timeout: 60_000 });
  const reached = await stoppedAt();
  const { name, content } = await app.saved("CSV");
  expect([name, String(content).split("\n")[1]]).toEqual([
    "orders-partial.csv",
    expect.stringMatching(/,partial$/),
  ]);

  await app.button("Census").click();
  const choosing = page.waitForEvent("filechooser");
  await app.button(/graph6 file/).click();
  await (await choosing).setFiles({ name: "mine.g6", mimeType: "text/plain", buffer: Buffer.from("Bw\n") });
  await app.button("Fair orders").click();
  await app.field("Graphs").fill("connected(3)");
  await expect(status(app)).toHaveAttribute("data-state", "finished");
  await app.field("Graphs").fill("connected(7)");
  await app.button("Go on").click();
  expect(await stoppedAt()).toBeGreaterThanOrEqual(reached);
  await app.button("Go on").click();
  await page.reload();
  expect(await stoppedAt()).toBeGreaterThanOrEqual(reached);
});

test("a typed claim stays at hand when another takes its place", async ({ app, page }) => {
  const mine = "for n in 1..2 on nim(n): N";
  await app.openStudy("Claims");
  await app.field("Claim").fill(mine);
  await app.button("Papers").click();
  await page.reload();
  await app.choose("Source", "sums");
  await page.locator(".lab-statement summary").first().click();
  await app.button("Edit as a claim").first().click();
  await expect(app.field("Claim")).not.toHaveValue(mine);
  await page.getByRole("combobox", { name: "Example" }).selectOption({ label: `Yours: ${mine}` });
  await expect(app.field("Claim")).toHaveValue(mine);
});

test("a census of a file never becomes one of other graphs", async ({ app, page, elsewhere }) => {
  const results = (of: App) => of.page.getByRole("region", { name: "Results" });
  async function choose(button: RegExp) {
    const choosing = page.waitForEvent("filechooser");
    await app.button(button).click();
    await (await choosing).setFiles("tests/data/graphs-to-8.g6");
    await expect(results(app)).toContainText("12,346");
    await expect(status(app)).toHaveAttribute("data-state", "finished");
    return String((await app.saved("CSV")).content);
  }
  await app.openStudy("Census");
  const counts = await choose(/graph6 file/);
  const other = await elsewhere(await app.shareLink());
  await expect(results(other)).toHaveText(/^This study is of a file of the sender's/);
  await page.reload();
  await expect(results(app)).toHaveText(/^This study is of graphs-to-8\.g6/);
  expect(await choose(/^Choose the file$/)).toBe(counts);
});

test("a deck asks for lasting storage, and says when no file has it", async ({ app, page, served }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      document.documentElement.dataset.asked = "yes";
      return true;
    };
  });
  const risk = page.locator(".deck-shelf").getByText("No copy in a file");
  await app.open("nim(1,2)", served);
  await page.keyboard.press("a");
  await app.screen("Teach");
  await expect(page.locator("html")).toHaveAttribute("data-asked", "yes");
  await expect(risk).toBeVisible();
  await app.saved("Save as a file");
  await page.reload();
  await expect(app.deck("Untitled deck")).toBeVisible();
  await expect(risk).toHaveCount(0);
  expect(await page.evaluate(() => localStorage["nimlab.filed-1"])).toBe(
    readFileSync("tests/data/filed-1.json", "utf8").trim(),
  );
  await app.field("Title of slide 1").fill("Changed");
  await expect(risk).toBeVisible();
});
