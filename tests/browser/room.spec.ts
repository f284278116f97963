// Every game has a good board: large, legible, edited by pointing, and still under the pointer.
import { readFileSync } from "node:fs";
import type { Locator } from "@playwright/test";
import { boardFaults, boardShare } from "./board-faults.ts";
import { type App, expect, test } from "./fixtures.ts";

const source = (path: string) => readFileSync(new URL(`../../core/${path}`, import.meta.url), "utf8");
const collections = {
  catalogue: [...source("games/registry.def").matchAll(/^NIMLAB_GAME\(.*"(.+)"\)$/gm)].map(
    ([, example]) => example ?? "",
  ),
  gallery: source("game/rulebook/data/gallery.txt")
    .replace(/^#.*\n/gm, "")
    .split(/^---\n/m),
};
const projector = { width: 1280, height: 720 };
const laptop = { width: 1366, height: 630 };
const sixPiles = "nim(999999,888888,777777,666666,555555,1000000)";

const mode = (app: App, name: "Play" | "Edit") => app.page.getByRole("radio", { name }).click();
const board = ({ page }: App) => page.locator(".stage .board");
const places = (app: App) => board(app).getByRole("button");

async function show(app: App, position: string) {
  await app.open(position);
  await expect(app.position).toHaveValue(position);
}

/** Where the drawing stands on the screen, and how large. */
const framing = (app: App) =>
  board(app).evaluate((svg: SVGSVGElement) => {
    const { a = 0, e = 0, f = 0 } = svg.getScreenCTM() ?? {};
    return { scale: a, x: e, y: f };
  });

async function expectFraming(app: App, { scale, x, y }: Awaited<ReturnType<typeof framing>>, name?: string) {
  expect(await framing(app), name).toEqual({
    scale: expect.closeTo(scale, 2),
    x: expect.closeTo(x, 0),
    y: expect.closeTo(y, 0),
  });
}

const near = (point: readonly number[]) => point.map((value) => expect.closeTo(value, -1));

async function middleOf(target: Locator) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return [x + width / 2, y + height / 2] as const;
}

/** Opens each game in turn, and waits for its marks. */
async function* eachOf(app: App, games: string[]) {
  expect(games.length).toBeGreaterThan(20);
  await show(app, "nim(1)");
  for (const game of games) {
    const earlier = await app.position.inputValue();
    await app.open(encodeURIComponent(game));
    await expect(app.position).not.toHaveValue(earlier);
    await expect(app.page.locator("#moves .mark-chip").first()).toBeVisible();
    await expect(app.page.locator("#toast")).toBeEmpty();
    yield game.slice(0, 60);
  }
}

/** The last place is where a board would have to grow. On a graph it is a free corner. */
async function expectEditedInPlace(app: App, name: string) {
  await mode(app, "Edit");
  const [text, before] = [await app.position.inputValue(), await framing(app)];
  if (await board(app).and(app.page.locator(".graph")).count())
    await board(app).click({ position: { x: 20, y: 20 } });
  else await places(app).filter({ hasNotText: "Longer" }).last().click();
  await expect(app.position, name).not.toHaveValue(text);
  await expectFraming(app, before, name);
  await mode(app, "Play");
}

for (const [collection, games] of Object.entries(collections)) {
  test(`each board of the ${collection} has 70% of the window, fills it, and is edited in place`, async ({
    app,
    page,
  }) => {
    test.slow();
    const windows = [projector, laptop];
    for await (const name of eachOf(app, games)) {
      for (const size of windows.reverse()) {
        await page.setViewportSize(size);
        expect.soft(await boardShare(page), name).toBeGreaterThanOrEqual(0.7);
        expect.soft(await boardFaults(page), name).toEqual([]);
      }
      await expectEditedInPlace(app, name);
    }
  });
}

test.describe("on a laptop", () => {
  test.use({ viewport: laptop });

  test("the welcome, the computer, a pasted graph and a new edge leave the board as it is", async ({
    app,
    page,
  }) => {
    await app.open();
    await expect(app.button(/^Draw a graph/)).toBeVisible();
    expect(await boardShare(page)).toBeGreaterThanOrEqual(0.7);
    const box = await board(app).boundingBox();
    await app.paste("a b\nb c");
    await expect(page.locator("#reading")).toBeVisible();
    expect(await board(app).boundingBox()).toEqual(box);
    await show(app, "graph-nim(a-b=3, b-c=2, c-d=4, d-a=2 @ a)");
    await app.choose("Order of play", "Your own order");
    await app.choose("Opponent", "1");
    await expect(page.getByLabel("The computer's level")).toBeVisible();
    await mode(app, "Edit");
    const before = await framing(app);
    await app.vertex("a").click();
    await app.vertex("c").click();
    await expect(page.locator(".stage .weight")).toHaveCount(5);
    await expectFraming(app, before);
    expect(await board(app).boundingBox()).toEqual(box);
    await expect.poll(() => boardFaults(page, ["cuts"])).toEqual([]);
  });

  test("a second tap on a spot meets the same coin or counter", async ({ app, page }) => {
    for (const [start, place, first, second] of [
      ["turning-turtles(2,5,6)", "Turn coin 8", "turning-turtles(2,5,6,8)", "turning-turtles(2,5,6)"],
      ["nim(3,5,7)", "Set pile 3 to 9", "nim(3,5,9)", "nim(3,5,8)"],
      ["nim(9,2)", "Set pile 1 to 10", "nim(10,2)", "nim(9,2)"],
    ] as const) {
      await show(app, start);
      await mode(app, "Edit");
      const spot = await middleOf(app.onBoard(place));
      for (const after of [first, second]) {
        await page.mouse.click(...spot);
        await expect(app.position).toHaveValue(after);
      }
    }
  });

  test("a move leaves the other piles where they are, and a full row of coins is made longer", async ({
    app,
  }) => {
    await show(app, "nim(12,5)");
    const other = app.onBoard(/^Take 5 from pile 2/);
    const before = await middleOf(other);
    await app.onBoard(/^Take 9 from pile 1/).click();
    await expect(app.position).toHaveValue("nim(3,5); turn 2");
    expect(await middleOf(other)).toEqual(near(before));
    await show(app, "twins(3,4)");
    await mode(app, "Edit");
    await app.onBoard("Make the row longer").click();
    await app.onBoard("Turn coin 20").click();
    await expect(app.position).toHaveValue("twins(3,4,20)");
  });

  test("a graph zooms about the pointer, pans without playing, and keeps the view through a move", async ({
    app,
    page,
  }) => {
    await show(app, "grim(grid(4,4))");
    const whole = await framing(app);
    const [x, y] = await middleOf(app.vertex(5).locator(".disc"));
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, -200);
    await expect.poll(async () => (await framing(app)).scale).toBeGreaterThan(1.3 * whole.scale);
    const zoomed = await framing(app);
    expect(x - zoomed.x).toBeCloseTo(((x - whole.x) * zoomed.scale) / whole.scale, -1);
    await page.mouse.move(x + 70, y + 70);
    await page.mouse.down();
    await page.mouse.move(x + 20, y + 100, { steps: 3 });
    await page.mouse.up();
    await expect(app.position).toHaveValue("grim(grid(4,4))");
    await app.vertex(5).click();
    await expect(app.position).toHaveValue(/without 5/);
    await expectFraming(app, { ...zoomed, x: zoomed.x - 50, y: zoomed.y + 30 });
    await app.button("Zoom to fit").click();
    await expect(app.button("Zoom to fit")).toBeHidden();
    await expectFraming(app, whole);
  });

  test("each of 31 weights stands on its own edge, and is changed there", async ({ app, page }) => {
    await show(app, "graph-nim(grid(4,5) @ 0)");
    await mode(app, "Edit");
    const weights = page.locator(".stage .weight");
    await expect(weights).toHaveCount(31);
    const misplaced = () =>
      weights.evaluateAll(
        (all) =>
          all.filter((weight, index) => {
            const { x, y, width, height } = weight.getBoundingClientRect();
            const edge = document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".edge");
            return edge !== document.querySelectorAll(".stage .edge")[index];
          }).length,
      );
    expect(await misplaced()).toBe(0);
    const spot = await middleOf(weights.last());
    await page.mouse.click(...spot);
    await app.button("Raise the weight").click({ clickCount: 3 });
    await expect(weights.last()).toHaveText("4");
    await app.field("Weight").fill("25");
    await expect(app.position).toHaveValue(/=25 @ 0\)$/);
    expect(await middleOf(weights.last())).toEqual(near(spot));
    await app.expectAccessible(".stage");
  });

  test("Draw a graph opens an empty canvas, which says what to do", async ({ app, page }) => {
    await app.open();
    await app.button(/^Draw a graph/).click();
    const words = page.getByText("Tap anywhere to add a vertex.");
    await page.mouse.click(...(await middleOf(words)));
    await expect(app.position).toHaveValue("grim('0')");
    await expect(words).toBeHidden();
  });

  test("Cycles and the other settings of Random redraw only what Random drew", async ({ app, page }) => {
    await show(app, "token(a>b, b>c @ a)");
    await page.getByLabel("Cycles").check();
    await page.getByLabel("Vertices of the random digraph").fill("5");
    await app.choose("Ending", "misere");
    await expect(app.position).toHaveValue("token(a>b, b>c @ a); misere");
    await app.button("Random").click();
    await expect(page.locator(".stage .vertex")).toHaveCount(5);
    await page.getByLabel("Vertices of the random digraph").fill("6");
    await expect(page.locator(".stage .vertex")).toHaveCount(6);
  });

  test("large piles' fields are whole, and a list too long for its room says so", async ({ app, page }) => {
    await show(app, sixPiles);
    for (const field of await page.locator(".count-field").all())
      await expect(field).toBeInViewport({ ratio: 1 });
    await show(app, `nim(${Array(20).fill("999999999999999999")})`);
    await expect(page.locator(".board-tools")).toHaveAttribute("data-more", "bottom");
    expect(await boardFaults(page, ["cuts", "labels"])).toEqual([]);
  });

  test("no badge covers a name in a crowded graph, even when presented", async ({ app, page }) => {
    for (const position of [
      "grim(cycle(24))",
      "grim(gnp(20,0.15,1))",
      "arc-kayles(K(7))",
      "arc-kayles(petersen)",
      "graph-nim(K(5) @ 0)",
    ]) {
      await app.open(position);
      await expect(page.locator(".stage .badge").first()).toBeVisible();
      await expect(
        page.locator(".stage :is(.vertex.unknown[role=button][aria-label^=Take], .marker .dot)"),
      ).toHaveCount(0);
      expect.soft(await boardFaults(page, ["names"]), position).toEqual([]);
      await page.keyboard.press("p");
      await expect(app.position).toBeHidden();
      expect.soft(await boardFaults(page, ["names"]), `${position}, presented`).toEqual([]);
      await page.keyboard.press("Escape");
    }
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  for (const [collection, games] of Object.entries(collections)) {
    test(`each board of the ${collection} is in view and legible`, async ({ app, page }) => {
      test.slow();
      for await (const name of eachOf(app, games)) {
        await expect(page.locator(".stage .board-frame"), name).toBeInViewport({ ratio: 0.99 });
        expect.soft(await boardFaults(page), name).toEqual([]);
      }
    });
  }

  test("what was just asked for is in view", async ({ app, page }) => {
    await app.open();
    await app.button(/^Set up piles/).tap();
    for (const part of [page.locator(".edit-hint"), board(app), app.field("Pile 3")])
      await expect(part).toBeInViewport({ ratio: 1 });
    for (const [choice, position] of [
      ["Chomp", /^chomp/],
      [/^Add Cram/, /\+ cram/],
    ] as const) {
      await page
        .locator(".play")
        .getByLabel("Opponent")
        .evaluate((choice) => choice.scrollIntoView());
      await page.keyboard.press("n");
      await app.button(choice).tap();
      await expect(app.position).toHaveValue(position);
      await expect(board(app).last()).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("the marks of Cram 3×15 are large, and the board shows that it goes on", async ({ app, page }) => {
    await app.open("cram(3,15)");
    await expect(page.locator(".stage .board-scroll")).toHaveAttribute("data-more", "right");
    const widths = await page
      .locator(".stage .marker :is(.dot, .badge)")
      .evaluateAll((marks) => marks.map((mark) => mark.getBoundingClientRect().width));
    expect(widths).toHaveLength(72);
    expect(Math.min(...widths)).toBeGreaterThan(19);
  });

  test("two fingers zoom a graph", async ({ app, page }) => {
    await show(app, "grim(wheel(6))");
    const [whole, [x, y]] = [await framing(app), await middleOf(board(app))];
    const screen = await page.context().newCDPSession(page);
    const fingers = (apart: number) => [-apart, apart].map((offset) => ({ x: x + offset, y }));
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
    for (const apart of [60, 80])
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(apart) });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(async () => (await framing(app)).scale / whole.scale).toBeCloseTo(2, 1);
    await expect(app.position).toHaveValue("grim(wheel(6))");
  });
});
