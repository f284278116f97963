// The Write screen.
import { type App, expect, test } from "./fixtures.ts";

const shelf = "Your games, and the gallery";
const verdict = ({ page }: App) => page.locator("#trial-verdict strong");
const status = ({ page }: App) => page.locator("#picture-status");
const onTrial = ({ page }: App, name: RegExp) => page.locator(".trial").getByRole("button", { name });
const ownGames = ({ page }: App) => page.locator("optgroup[label='Your games'] option");

async function openWrite(app: App, game?: string) {
  await app.open("nim(1)");
  await app.screen("Write");
  if (game) await app.choose(shelf, game);
  await expect(verdict(app)).toContainText("wins");
}

/** The place of a state in a picture of 30 by 30. */
async function placeOf({ page }: App, x: number, y: number) {
  const { width = 0, height = 0 } = (await page.locator(".picture .surface").boundingBox()) ?? {};
  return { position: { x: ((x + 0.5) / 30) * width, y: (1 - (y + 0.5) / 30) * height } };
}

test("a game is typed with help, shows its mistakes at their place, and is played", async ({ app, page }) => {
  await openWrite(app);
  await app.expectAccessible();
  await app.editor.press("ControlOrMeta+a");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("game(n -> n - k for k in 1..3 @ 10)");
  await expect(page.locator(".advice")).toContainText("The pile goes below 0");
  await app.button("Add where k <= n").click();
  await expect(app.editor).toHaveText("game(n -> n - k for k in 1..3 where k <= n @ 10)");
  await expect(page.locator("#trial-verdict")).toContainText(/Player 1 wins.*nimber ∗2/);

  await app.write("game(n -> n - d for d in divi");
  await page.keyboard.type("s");
  await page.getByRole("option", { name: "divisors(n)" }).waitFor();
  await page.keyboard.press("ArrowDown");
  await expect(page.locator(".cm-completionInfo")).toHaveText(/^The divisors of n/);
  await page.keyboard.press("Enter");
  await page.keyboard.type("m) @ 12)");
  await expect(page.locator("#write-fault")).toContainText('Line 1: no variable or function "m"');
  await expect(page.locator(".cm-lintRange-error")).toHaveText("m");
  await expect(app.button("Play it")).toBeDisabled();

  await app.write("# Mine.\ngame(n -> n - 1 where n > 0 @ 4)");
  await expect(verdict(app)).toHaveText("Player 2 wins");
  await page.getByRole("radio", { name: "Misère" }).click();
  await expect(verdict(app)).toHaveText("Player 1 wins");
  await page.getByRole("radio", { name: "3", exact: true }).click();
  await expect(verdict(app)).toHaveText("Player 2 wins");
  await app.button("Play it").click();
  await expect(app.position).toHaveValue("game(n -> n - 1 where n > 0 @ 4); players 3; misere");
  await app.button("Edit the rule").click();
  await expect(app.editor).toContainText("# Mine.");
});

test("a map is pointed at, pressed, zoomed, walked by keys and exported", async ({ app, page }) => {
  await openWrite(app, "Wythoff's game");
  const surface = page.locator(".picture .surface");
  await expect(page.locator(".picture")).toHaveAttribute("aria-busy", "false");
  await surface.hover(await placeOf(app, 3, 5));
  await expect(status(app)).toContainText("a = 3, b = 5: Player 2 wins");
  await expect(page.locator(".picture .targets")).toHaveAttribute("d", /^(M[^M]+){11}$/);
  await surface.click(await placeOf(app, 4, 7));
  await expect(verdict(app)).toHaveText("Player 2 wins");
  await onTrial(app, /^Go from \(4, 7\) to \(0, 3\)/).click();
  await expect(page.locator("#trial-verdict")).toContainText("Player 2 to move");

  await page.getByRole("radio", { name: "1000" }).click();
  await expect(page.locator(".picture canvas")).toHaveAttribute("width", "1000");
  await expect(page.locator(".picture")).toHaveAttribute("aria-busy", "false");
  await page.getByRole("application").focus();
  for (const key of ["Shift+ArrowRight", "Shift+ArrowUp", "Shift+ArrowUp", "ArrowRight", "ArrowRight", "+"])
    await page.keyboard.press(key);
  await expect(status(app)).toContainText("a = 12, b = 20: Player 2 wins");
  await app.expectAccessible();

  await page.getByRole("radio", { name: "30", exact: true }).click();
  await app.menu(/picture/i);
  await app.choose("Picture", "Picture");
  const { content } = await app.saved(/SVG/);
  const losing = String(content).match(/<path[^>]*fill="#b04a00"[^>]*>/)?.[0];
  expect(losing?.match(/M/g)).toHaveLength(23);
});

test("a slider changes its let, and one Undo takes a drag back", async ({ app, page }) => {
  await openWrite(app, "Take 1, 3 or 4");
  const slider = page.getByRole("slider", { name: "k" });
  await slider.focus();
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await expect(app.editor).toContainText("let k = 2;");
  await expect(page.locator(".trial-rules")).toContainText("1, 3 or 2");
  await expect(verdict(app)).toHaveText("Player 1 wins");
  await expect(ownGames(app)).toHaveCount(0);
  await app.button("Undo").click();
  await expect(slider).toHaveValue("4");
  await expect(verdict(app)).toHaveText("Player 2 wins");
});

test("the shelf keeps games by name, in files and in links", async ({ app, page, elsewhere }) => {
  await openWrite(app);
  const text = "# Größe\ngame(name='<i>Mine</i>', n -> n - 1 where n > 0 @ 3)";
  await app.write(text);
  await page.keyboard.type(" ");
  await app.button("Put a copy on your shelf").click();
  await page.keyboard.press("Tab");
  await expect(ownGames(app)).toHaveText(["<i>Mine</i>", "<i>Mine</i>"]);
  await app.write("nim(2, 2)");
  await expect(ownGames(app)).toHaveText(["nim(2, 2)", "<i>Mine</i>", "<i>Mine</i>"]);
  await app.choose(shelf, "<i>Mine</i>");
  await expect(verdict(app)).toHaveText("Player 1 wins");
  const { name, content } = await app.saved("Save as a file");
  expect(String(content)).toBe(`${text} `);

  const other = await elsewhere(await app.shareLink());
  await expect(other.editor).toContainText("# Größe");
  await other.choose(shelf, "Euclid");
  const [chooser] = await Promise.all([
    other.page.waitForEvent("filechooser"),
    other.button("Open a file").click(),
  ]);
  await chooser.setFiles({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(`\uFEFF${text.replace("\n", "\r\n")}`, "utf16le"),
  });
  await expect(ownGames(other)).toHaveText(["<i>Mine</i>"]);
  await other.reload();
  await expect(other.editor).toContainText("# Größe");
});

test("a puzzle and a sheet of a written game show students words and a board, and no code", async ({
  app,
  page,
  elsewhere,
}) => {
  await openWrite(app, "Treblecross");
  await onTrial(app, /^Cross cell 6: Player 1 wins/).click();
  await expect(page.locator(".trial .cell .mark")).toHaveText(["X"]);
  await app.button("Puzzle").click();
  const student = await elsewhere(await app.shared());
  await expect(student.page.locator("main")).toContainText("Three crosses in a row win.");
  await expect(student.page.locator("main")).not.toContainText("->");
  await expect(student.page).toHaveTitle("Treblecross · nimlab");
  await student.onBoard("Cross cell 3").click();
  await student.button("Show how this game is written").click();
  await expect(student.position).toHaveValue(/^let won/);

  await app.button("Close").click();
  await page.keyboard.press("e");
  await app.onBoard("Change cell 2").click();
  await expect(app.position).toHaveValue(/@ \[0, 1, 0, /);
  await app.screen("Write");
  await app.button("Sheet").click();
  await expect(page.locator(".sheet li svg.cells")).toHaveCount(6);
  await expect(page.locator(".sheet")).not.toContainText("->");
});

test("one press makes a slide, a table or a claim", async ({ app, page }) => {
  await openWrite(app, "Subtract a prime");
  await expect(page.locator(".trial-rules")).toContainText(
    "Take p counters, where p is at least 2 and p is prime.",
  );
  await app.button("Slide").click();
  await expect(page.locator(".toast")).toContainText("as slide 1");
  await app.button("Table").click();
  await expect(app.field("Ranges")).toHaveValue("n in 0..60");
  await app.field("Ranges").fill("m in 0..60");
  await expect(page.locator(".fault-note")).toContainText(/^Position.*"n"\. Give it a range/);
  await app.screen("Write");
  await app.button("Claim").click();
  await expect(page.locator(".lab-claim")).toContainText("n = 9");
});

test("with the answers hidden, Write shows none", async ({ app, page }) => {
  await openWrite(app, "Wythoff's game");
  await app.button("Hide the answers").click();
  await expect(verdict(app)).toHaveText("Who wins?");
  await expect(page.locator("canvas, .badge, .losing")).toHaveCount(0);
});

test("a cell that several moves change offers them all", async ({ app }) => {
  await app.open(
    "game(cells='.SO', b -> replace(b, i, m) for i in 1..3, m in 1..2 where b[i] = 0 @ [0, 0, 0])",
  );
  await app.onBoard("Choose a move at cell 2").click();
  await app.onBoard(/^Put O in cell 2/).click();
  await expect(app.position).toHaveValue(/@ \[0, 2, 0\]\); turn 2$/);
});

test("the theorem follows the rule and its way to play, and is saved", async ({ app, page }) => {
  await openWrite(app, "At most half");
  await expect(page.locator("#theorem")).toHaveText(
    "Proved for all n: Player 2 wins if and only if n + 1 is a power of 2.",
  );
  await app.button("Save the theorem").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("menuitem", { name: /proof/ }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("At-most-half.proof.json");
  await page.getByRole("radio", { name: "Misère" }).click();
  await expect(page.locator("#theorem")).toContainText("3 times a power of 2");
  await app.choose(shelf, "Wythoff's game");
  await page.getByRole("radio", { name: "Normal" }).click();
  await expect(page.locator("#theorem var")).toHaveCount(6);
  await app.button("Show the machine").click();
  await expect(page.getByRole("dialog")).toContainText("in Fibonacci numeration");
  await expect(page.locator(".machine .state.current")).toContainText("P1");
  await page.keyboard.press("Escape");
  await app.choose(shelf, "Subtract a prime");
  await expect(page.locator(".theorem")).toContainText(/No pattern was found.*"prime" is not linear/);
});

test("a pile of 10^18 has its winning move, which can be played, and its theorem", async ({ app, page }) => {
  await app.open("game(n -> n - k for k in 1..n/2 @ 10^18)");
  await app.expectWinner(1);
  await expect(page.locator("#why-text")).toContainText(
    "n + 1 is a power of 2. Here n = 1000000000000000000.",
  );
  await app.playMove("1:1000000000000000000>576460752303423487");
  await app.expectWinner(1);
});
