// Inputs that a release once answered wrongly, as they are typed or dropped on the page.
import { readFileSync } from "node:fs";
import { type App, expect, test } from "./fixtures.ts";

const faults = readFileSync("tests/data/faults.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const ofCommand = (command: string) => faults.filter(({ args, file }) => args[0] === command && !file);

const question = ({ page }: App) => page.getByRole("alert").filter({ hasText: /write / });
const nimber = ({ page }: App, value: number) =>
  page.locator("#nimber").filter({ hasText: new RegExp(`^\\D*${value}$`) });

test("each position gets its answer, or a question", async ({ app, page }) => {
  test.slow();
  await app.open();
  for (const { name, args, nimbers, moves, or_refuse } of ofCommand("solve")) {
    await test.step(name, async () => {
      await app.type("nim(77)");
      await expect(nimber(app, 77)).toBeVisible();
      await app.type(args[1]);
      if (moves) await expect(page.locator("#moves button.win")).toHaveCount(moves, { timeout: 60_000 });
      else if (or_refuse) await expect(nimber(app, nimbers[0]).or(question(app))).toBeVisible();
      else await expect(nimber(app, nimbers[0])).toBeVisible();
    });
  }
});

test("each expression gets its value, or a question", async ({ app, page }) => {
  await app.openStudy("Values");
  for (const { name, args, value, or_refuse } of ofCommand("eval")) {
    await test.step(name, async () => {
      await app.field("Expression").fill("77");
      await expect(page.locator(".lab-value")).toHaveText("77");
      await app.field("Expression").fill(args[1]);
      const text = Array.isArray(value) ? `[${value}]` : String(value);
      const answer = page.locator(".lab-value").getByText(text, { exact: true });
      await expect(or_refuse ? answer.or(question(app)) : answer).toBeVisible();
    });
  }
});

test("each claim gets its verdict", async ({ app, page }) => {
  await app.openStudy("Claims");
  for (const { name, args, verdict } of ofCommand("claim")) {
    await test.step(name, async () => {
      await app.field("Claim").fill("for n in 1..77: n > 0");
      await expect(page.locator("main")).toContainText("Holds on 77 cases");
      await app.field("Claim").fill(args[1]);
      await expect(page.locator("main")).toContainText(
        verdict === "holds" ? /Holds on (?!77)/ : /Fails(\.| on)/,
      );
    });
  }
});

test("each file gets its answer, or a question", async ({ app, page }) => {
  await app.open();
  for (const { name, file, nimbers } of faults.filter((fault) => fault.file)) {
    await test.step(name, async () => {
      await app.type("node-kayles(path(18))");
      await expect(page.locator("#reading")).toBeHidden();
      await app.drop(file);
      const dialog = page.getByRole("dialog");
      await expect(dialog.or(page.locator("#reading"))).toBeVisible();
      if (await dialog.isVisible()) {
        await page.keyboard.press("Escape");
        await expect(app.position).toHaveValue("node-kayles(path(18))");
      } else {
        await expect(nimber(app, nimbers[0])).toBeVisible();
      }
    });
  }
});
