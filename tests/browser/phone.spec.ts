import { type App, expect, test } from "./fixtures.ts";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

/** The targets that are under 44 px, and have another's middle nearer than that to their own. */
function crampedTargets({ page }: App) {
  return page.evaluate(() => {
    const within = document.querySelector("dialog[open]") ?? document.body;
    // A word in a sentence is as large as its sentence allows.
    const targets = [...within.querySelectorAll("button, select, input, summary, [role=button]")]
      .filter((target) => target.checkVisibility() && !target.closest(".gloss, [inert], #why"))
      .map((target) => ({ target, box: target.getBoundingClientRect() }));
    const middle = ({ x, y, width, height }: DOMRect) => [x + width / 2, y + height / 2] as const;
    return targets
      .filter(({ box }) => Math.min(box.width, box.height) < 43.5)
      .filter(({ target, box }) => {
        const [x, y] = middle(box);
        const isFixed = (element: Element) => Boolean(element.closest("nav, header"));
        return targets.some(
          (other) =>
            other.target !== target &&
            isFixed(other.target) === isFixed(target) &&
            Math.hypot(middle(other.box)[0] - x, middle(other.box)[1] - y) < 43.5,
        );
      })
      .map(
        ({ target, box }) =>
          `${target.ariaLabel ?? target.textContent}: ${Math.round(box.width)} by ${Math.round(box.height)}`,
      );
  });
}

/** Wholly on the screen, and not behind the tabs at its foot. */
async function expectInView({ page }: App, selector: string) {
  await expect(page.locator(selector).last()).toBeInViewport({ ratio: 0.99 });
}

test("every target on every board and screen has room for a finger", async ({ app, page }) => {
  const boards =
    "nim(3,5,9) grundy(9) kayles(7) staircase(2,3,1) moore(k=2,3,4) chomp(3x5) cram(4,5) wythoff(4,6) grim(grid(4,5)) subtraction({1,2},9) token(a>b,a>c,b>c,c>d@a) hackenbush(0-1,1-2,1-3,2-3@0)";
  for (const position of boards.split(" ")) {
    await app.open(position);
    await expect(app.position).toHaveValue(new RegExp(`^${position.slice(0, 4).replace("(", "")}`));
    await expect(page.locator("#moves .mark-chip").first()).toBeVisible();
    expect(await crampedTargets(app), position).toEqual([]);
    expect(await page.evaluate(() => document.querySelector("main")?.scrollWidth), position).toBe(390);
  }
  await app.type("nim(2,3,4); players 5");
  for (const [screen, ready] of [
    ["Simulator", ".preferences"],
    ["Teach", ".samples li"],
    ["Equal", ".equal-piles"],
    ["Lab", "button.lab-cell"],
  ] as const) {
    await app.screen(screen);
    await expect(page.locator(ready).first()).toBeVisible();
    expect(await crampedTargets(app), screen).toEqual([]);
  }
});

test("a puzzle says misère, and takes the misère move", async ({ app, page }) => {
  await app.open("nim(1,1,5); misere");
  await app.expectWinner(1);
  await app.visit(await app.shareLink("As a puzzle"));
  await expect(page.getByRole("region", { name: "Puzzle" })).toBeVisible();
  await expect(page.locator("#rules")).toContainText("Whoever moves last loses (misère play)");
  await expectInView(app, "#rules");
  await app.button("Take 4 from pile 3, leaving 1").first().tap();
  await expect(page.getByRole("region", { name: "Puzzle" })).toContainText("Right");
});

test("Undo, Step and the board stay put, and the end of a game is in view", async ({ app, page }) => {
  await app.open();
  await app.screen("Simulator");
  await expect(page.locator(".seat")).toHaveCount(3);
  const places = () =>
    Promise.all(
      [app.button("Undo"), app.button("Step"), page.locator(".board")].map((part) => part.boundingBox()),
    );
  const before = await places();
  for (const moves of [1, 2]) {
    await app.button("Step").tap();
    await expect(page.locator(".move-note")).toHaveCount(moves);
    for (const part of ["#verdict", ".transport", ".board", ".move-note"]) await expectInView(app, part);
    expect(await places()).toEqual(before);
  }
  for (const _ of [1, 2]) await page.touchscreen.tap((before[0]?.x ?? 0) + 20, (before[0]?.y ?? 0) + 20);
  await expect(page.locator(".moves-so-far li")).toHaveCount(0);

  await app.choose("Pace", "150");
  await app.button("Run").tap();
  await expect(page.locator("#review-summary")).toHaveText("No move changed the result.");
  for (const screen of ["Simulator", "Play"]) {
    await app.screen(screen);
    for (const part of ["#verdict", "#review-summary"]) await expectInView(app, part);
    await expect(app.button(screen === "Play" ? "Play again" : "Again")).toBeInViewport();
  }
});
