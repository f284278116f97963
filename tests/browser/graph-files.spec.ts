import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures.ts";

const samples = readFileSync("tests/data/misread.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test("each file that is easily misread gets its answer, or none", async ({ app, page }) => {
  test.slow();
  await app.open();
  for (const { name, text, position, nimbers, winners, refuse, or_refuse } of samples) {
    await test.step(name, async () => {
      const [, game, start] = /^([\w-]+)\(G(?: @ (\w+))?\)$/.exec(position) ?? [];
      const before = start ? "token(x>y @ x)" : `${game}(path(7))`;
      await app.type(before);
      await expect(page.locator("#reading")).toBeHidden();
      await app.drop(text);
      if (refuse || or_refuse) {
        await expect(text ? page.getByRole("dialog") : page.getByText(/there is no graph/)).toBeVisible();
        await page.keyboard.press("Escape");
        await expect(app.position).toHaveValue(before);
        return;
      }
      await expect(page.locator("#reading")).toBeVisible();
      if (start) await app.type((await app.position.inputValue()).replace(/@ \w+\)$/, `@ ${start})`));
      if (nimbers) await expect(page.locator("#nimber")).toHaveText(new RegExp(`^\\D*${nimbers[0]}$`));
      else if (winners[0]) await app.expectWinner(winners[0]);
      else await expect(app.verdict).toContainText(/draw/i);
    });
  }
});

test("a text in doubt is drawn both ways, and reaches the board only when one is chosen", async ({
  app,
  page,
}) => {
  await app.open("grim(path(7))");
  await app.paste("3 2\n1 2\n1 3");
  const readings = page.getByRole("dialog", { name: "Which graph do you mean?" }).getByRole("listitem");
  await expect(readings.nth(0).locator(".edge")).toHaveCount(2);
  await expect(readings.nth(1).locator(".edge")).toHaveCount(3);
  await expect(app.position).toHaveValue("grim(path(7))");
  await app.expectAccessible();
  await app.button("Each row is an edge").dblclick();
  await expect(app.position).toHaveValue("grim(1-2, 1-3, 2-3)");
  await app.button("Choose another reading").click();
  await app.button("The first row is a header of counts").click();
  await expect(app.position).toHaveValue("grim(1-2, 1-3)");
});

test("a typed text is asked about too, and a plain one offers its other readings", async ({ app, page }) => {
  await app.open();
  await app.menu("Open a graph");
  await page.getByRole("textbox", { name: "The graph" }).fill("Ana Bo\nBo ana\nBo Cy");
  await app.button("Open").click();
  await app.button("Names that look alike are one vertex").click();
  await expect(app.position).toHaveValue("grim(Ana-Bo, Bo-Cy)");
  await expect(page.locator("#reading")).toContainText("1 repeated edge counts once");
  await expect(page.getByRole("dialog")).toBeHidden();
  await app.paste("1 2 7\n2 3 7");
  await app.button(/^Read as adjacency lists/).click();
  await expect(app.position).toHaveValue("grim(1-2, 1-7, 2-3, 2-7)");
});

for (const position of [
  "graph-nim(a-b=2, a-b=7, b-c=3 @ b)",
  "hackenbush(0-1, 0-1, 1-1, 1-2 @ 2)",
  "token(a>b, b>c @ a, b, b)",
]) {
  test(`each export of ${position} opens as that game`, async ({ app, page }) => {
    for (const [format, start] of Object.entries({ Edges: /^#/, DOT: /^(di)?graph/, GraphML: /^<\?xml/ })) {
      await app.open(position);
      await app.menu("Export the graph");
      const dialog = page.getByRole("dialog");
      await expect(dialog.getByRole("radio")).toHaveCount(3);
      await dialog.getByRole("radio", { name: format }).check();
      await expect(dialog.getByRole("textbox")).toHaveValue(start);
      const { content } = await app.saved("Download");
      await app.button("Close").click();
      await app.type("nim(3)");
      await app.drop(content.toString());
      await expect(app.position).toHaveValue(position);
    }
  });
}

test("a file of several graphs is asked about, and its graphs are then stepped through", async ({ app }) => {
  await app.open("node-kayles(path(7))");
  await app.drop("1: 2\n2: 1\n\n1: 3\n2: 3\n3: 1 2\n");
  await app.button("These are several graphs").click();
  await expect(app.position).toHaveValue("node-kayles(1-2)");
  await app.button("Next graph").click();
  await expect(app.position).toHaveValue("node-kayles(1-3, 2-3)");
});
