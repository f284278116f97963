import { readdirSync, readFileSync } from "node:fs";
import { type App, expect, test } from "./fixtures.ts";

test.use({ viewport: { width: 1280, height: 720 } });

const decks = readdirSync("core/share/data").map((name) => {
  const text = readFileSync(`core/share/data/${name}`, "utf8");
  return {
    title: text.match(/^# (.*)/m)?.[1] ?? "",
    accounts: [...text.matchAll(/^why: (.*)/gm)].map(([, why]) => why),
  };
});

/** Every text on the screen that is under 16 px, or partly out of sight. */
function illegibleTexts({ page }: App) {
  return page.evaluate(() => {
    const faults: string[] = [];
    const walker = document.createTreeWalker(
      document.querySelector("main") ?? document.body,
      NodeFilter.SHOW_TEXT,
    );
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const [holder, text] = [node.parentElement, node.textContent?.trim()];
      // The strips of moves and turns drop whole items by design.
      if (!text || !holder?.checkVisibility() || holder.closest(".visually-hidden, title, option, ol"))
        continue;
      const scale = holder instanceof SVGGraphicsElement ? (holder.getScreenCTM()?.a ?? 1) : 1;
      const size = Number.parseFloat(getComputedStyle(holder).fontSize) * scale;
      if (size < 15.95) faults.push(`${text}: ${size.toFixed(1)} px`);
      const range = document.createRange();
      range.selectNodeContents(node);
      const box = range.getBoundingClientRect();
      for (let outer: Element | null = holder; outer; outer = outer.parentElement) {
        const { top, right, bottom, left } = outer.getBoundingClientRect();
        const isInside =
          box.top > top - 3 && box.bottom < bottom + 3 && box.left > left - 3 && box.right < right + 3;
        if (!isInside && getComputedStyle(outer).overflow !== "visible") faults.push(`${text}: cut off`);
      }
    }
    return faults;
  });
}

/** What a class sees, without the controls, which say what the next press will do. */
function sight({ page }: App) {
  return page.evaluate(() =>
    [...document.querySelectorAll("main :is(p, h2, dd, svg.board text)")]
      .filter((part) => part.checkVisibility())
      .map((part) => part.textContent)
      .join("|"),
  );
}

for (const { title, accounts } of decks) {
  test(`the clicker walks through "${title}", legibly, to its end`, async ({ app, page }) => {
    test.slow();
    await app.open();
    await app.screen("Teach");
    await app.button(`Present ${title}`).click();
    for (const [index, account] of accounts.entries()) {
      await expect(page.locator(".slide-banner")).toContainText(`${index + 1} / ${accounts.length}`);
      await expect(app.verdict).toHaveText("Who wins?");
      await expect(page.locator(".answer, .badge, #why")).toHaveCount(0);
      await expect.poll(() => illegibleTexts(app)).toEqual([]);
      await expect(page.locator(".progress")).toHaveCount(0);
      let presses = 0;
      const press = async () => {
        const before = await sight(app);
        await page.keyboard.press("PageDown");
        await expect.poll(() => sight(app), `press ${++presses} of slide ${index + 1}`).not.toBe(before);
      };
      await press();
      await expect(app.verdict).toHaveAttribute("data-winner", /^(\d|draw)$/);
      while (!(await page.locator(".answer").isVisible())) await press();
      const winner = await app.verdict.getAttribute("data-winner");
      await expect(page.locator(".answer")).toContainText(
        winner === "draw" ? "draw" : `Player ${winner} wins`,
      );
      await expect(page.locator("#why-text")).toHaveAttribute(
        "data-account",
        account === "none" ? /./ : (account ?? ""),
      );
      await expect.poll(() => illegibleTexts(app)).toEqual([]);
      await press();
      if (account !== "none") {
        while (!/^(\d+) of \1$/.test(await page.locator(".enlarged .why-count").innerText())) await press();
        await expect.poll(() => illegibleTexts(app)).toEqual([]);
        await press();
      }
      expect(presses, `slide ${index + 1}`).toBeLessThanOrEqual(10);
    }
    await expect(page.getByRole("region", { name: "The end of the deck" })).toContainText(title);
    await expect(page.locator(".play:visible, #why:visible")).toHaveCount(0);
    await page.keyboard.press("PageUp");
    await expect(page.locator(".play")).toBeVisible();
  });
}

test("PageUp undoes exactly one PageDown, within a deck and without", async ({ app, page }) => {
  const screen = () =>
    page.evaluate(() => {
      const { position, history, reveal, more } = window.history.state.nimlab;
      return JSON.stringify([position, history, reveal, more?.why, more?.deck?.slide]);
    });
  async function thereAndBack(clicks: number) {
    const seen: string[] = [];
    for (let click = 0; click < clicks; click++) {
      seen.push(await screen());
      await page.keyboard.press("PageDown");
      await expect.poll(screen).not.toBe(seen.at(-1));
    }
    for (const earlier of seen.reverse()) {
      await page.keyboard.press("PageUp");
      await expect.poll(screen).toBe(earlier);
    }
  }
  await app.open("nim(1,2)");
  await expect(page.locator("#why-text")).toHaveAttribute("data-account", "columns");
  await page.keyboard.press("p");
  await thereAndBack(7);
  await page.keyboard.press("Escape");
  await app.screen("Teach");
  await app.button("Present Nim and XOR").click();
  await expect(page.locator(".slide-banner")).toBeVisible();
  await thereAndBack(7);
});

test("the clicker closes the QR code, goes back through the stages, and Escape ends it all", async ({
  app,
  page,
}) => {
  await app.open("nim(1,2)");
  await page.keyboard.press("p");
  await expect(page.locator(".qr-code path")).toHaveAttribute("d", /^M0 0h1/);
  await app.expectAccessible();
  await page.keyboard.press("q");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("PageDown");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  for (const _ of [1, 2, 3, 4]) await page.keyboard.press("PageUp");
  await expect(app.verdict).toHaveText("Who wins?");
  await page.keyboard.press("Escape");
  await expect(app.position).toHaveValue("nim(1,2)");
});

for (const position of [
  "kayles(1000000,1000010); misere",
  "nim(1000,2000)",
  "staircase(100,200,300)",
  `kayles(${Array(25).fill(1)})`,
  "game(s -> s - [x] for x in s @ [[1], [2], [3]])",
]) {
  test(`a presenter can show a winning move of ${position}, which no piece stands for`, async ({
    app,
    page,
  }) => {
    await app.open(position);
    await page.keyboard.press("p");
    await page.keyboard.press("h");
    await expect(app.verdict).toHaveText("Who wins?");
    const win = page.locator(":is(.stage .badge, .moves-card button).win:visible");
    await expect(win).toHaveCount(0);
    for (const _ of ["winner", "value", "moves"]) await page.keyboard.press("r");
    await expect(win.first()).toBeInViewport();
    await expect(app.button("Stop presenting")).toBeInViewport();
  });
}

test('"Labels by mex" is explained by mex', () => {
  expect(readFileSync("core/share/data/equivalence.deck", "utf8")).toMatch(
    /## Labels by mex\n.*\n.*\nwhy: mex\n/,
  );
});

test("presses that come all at once each count, and the clicker's move is one change of the screen", async ({
  app,
  page,
}) => {
  const pressAtOnce = (...keys: string[]) =>
    page.evaluate((all) => {
      for (const key of all) dispatchEvent(new KeyboardEvent("keydown", { key }));
    }, keys);
  await app.open("nim(1,2)");
  await expect(page.locator("#why-text")).toHaveAttribute("data-account", "columns");
  await pressAtOnce("p", "w", ...Array<string>(20).fill("."));
  await expect(page.locator(".enlarged .why-count")).toHaveText(/^(\d+) of \1$/);
  const nextWritten = page.evaluate(
    () =>
      new Promise((seen) => {
        const replace = history.replaceState.bind(history);
        history.replaceState = (entry, ...rest) => {
          if (!entry.nimlab.more) seen(entry.nimlab.history);
          replace(entry, ...rest);
        };
        dispatchEvent(new KeyboardEvent("keydown", { key: "PageDown" }));
      }),
  );
  expect(await nextWritten).toEqual(["2:2>1"]);

  await page.keyboard.press("Escape");
  await app.screen("Teach");
  await app.button("Present Nim and XOR").click();
  await expect(page.locator(".slide-banner")).toContainText("1 / ");
  await pressAtOnce("]", "]", "]", "[");
  await expect(page.locator(".slide-banner")).toContainText("3 / ");
});

test("a slide's answer is shown on the slide's own position alone", async ({ app, page }) => {
  await app.open("nim(2,3)");
  await app.playMove("1:2>1");
  await page.keyboard.press("a");
  await app.screen("Teach");
  await app.button("Answer of slide 1").click();
  await app.field("Answer of slide 1").fill("Even the piles");
  await app.button("Show slide 1").click();
  await app.button("Show all answers").click();
  await expect(page.locator(".answer")).toHaveText("Even the piles");
  await page.keyboard.press("ArrowLeft");
  await expect(app.position).toHaveValue("nim(2,3)");
  await app.playMove("2:3>2");
  await expect(page.locator(".answer")).toHaveCount(0);
  await page.keyboard.press("ArrowUp");
  await expect(page.locator(".answer")).toHaveText("Even the piles");
});
