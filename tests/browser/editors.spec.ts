import { expect, test } from "./fixtures.ts";

test("a graph is drawn, joined, dragged, cut and undone with the mouse", async ({ app, page }) => {
  await app.open("grim()");
  await page.getByRole("radio", { name: "Edit" }).click();
  for (const [vertex, x] of [200, 400, 600].entries()) {
    await page.locator(".stage .board").click({ position: { x, y: 200 } });
    await expect(app.vertex(vertex)).toBeVisible();
  }
  await app.vertex(0).click();
  await app.vertex(1).click();
  await expect(page.locator("#nimber")).toHaveText("∗1");
  await app.vertex(2).dragTo(app.vertex(1));
  await expect(page.locator("#nimber")).toHaveText("∗2");

  await app.vertex(2).dragTo(page.locator(".stage .board"), { targetPosition: { x: 500, y: 350 } });
  const drop = async () =>
    ((await app.vertex(2).boundingBox())?.y ?? 0) - ((await app.vertex(1).boundingBox())?.y ?? 0);
  await expect.poll(drop).toBeCloseTo(150, -1);

  await app.vertex(0).click();
  await app.button("Delete vertex 0").click();
  await expect(app.position).toHaveValue("grim(1-2)");
  await page.keyboard.press("Control+z");
  await expect(app.position).toHaveValue("grim(0-1, 1-2)");
  await app.button("Redo").click();
  await expect(app.position).toHaveValue("grim(1-2)");
});

test("a graph with awkward names is edited by keyboard alone", async ({ app, page }) => {
  await app.open("grim('it''s'-'<b>', '<b>'-G)");
  await page.keyboard.press("e");
  await app.button("Select vertex it's").press("Enter");
  await app.button("Join or part it's and G").press("Enter");
  await app.expectWinner(2);
  await app.button("Select vertex <b>").press("Delete");
  await expect(page.locator(".stage .vertex > text")).toHaveText(["G", "it's"]);
});

test("families have a slider, hovering shows what vanishes, and components show their nimbers", async ({
  app,
  page,
}) => {
  await app.open("grim(cycle(4))");
  await page.getByLabel("Graph family").selectOption("path");
  await expect(app.position).toHaveValue(/path/);
  await page.getByRole("slider", { name: "Size" }).fill("6");
  await expect(app.position).toHaveValue("grim(path(6))");
  await app.vertex(1).hover();
  await expect(page.locator(".stage .vertex.vanishing > text")).toHaveText(["0", "1"]);
  await app.vertex(2).click();
  await expect(page.locator(".stage .component-nimber text")).toHaveText(["∗1", "∗2"]);
  await page.getByLabel("Graph family").selectOption("A random tree");
  await expect(page.locator(".stage .edge")).toHaveCount(13);
  await expect(page.getByLabel("Graph family")).toHaveValue("");
});

test("piles are added, typed, resized and removed, and huge ones are exact", async ({ app, page }) => {
  await app.open("nim(3,5)");
  await app.button("Add a pile").click();
  await page.getByRole("textbox", { name: "Pile 3" }).fill("6");
  await app.expectWinner(2);
  await page.getByRole("radio", { name: "Edit" }).click();
  await app.button("Set pile 1 to 7").click();
  await expect(page.locator(".stage .nim-sum-value")).toHaveText("4");
  await app.button("Remove pile 2").click();
  await expect(app.position).toHaveValue(/^nim\(7, ?6\)$/);

  await page.getByRole("radio", { name: "Play" }).click();
  await page.getByRole("textbox", { name: "Pile 1" }).fill("999999999999999999");
  await expect(page.locator(".stage .nim-sum-value")).toHaveText("999999999999999993");
  await page.getByLabel("Counters to take").fill("2");
  await app.button("Take").click();
  await app.onBoard("Take 999999999999999991 from pile 1, leaving 6: Player 2 wins").click();
  await expect(app.position).toHaveValue(/^nim\(6, ?6\)/);
});

test("a dropped file says how it was read, and the graph is exported", async ({ app, page }) => {
  await app.open("grim(K(3)); misere");
  const dataTransfer = await page.evaluateHandle(() => {
    const utf16 = Uint16Array.from("\ufeffa,b,0.5\r\nb,c,2\r\nc,d,1\r\n", (character) =>
      character.charCodeAt(0),
    );
    const transfer = new DataTransfer();
    transfer.items.add(new File([utf16], "edges.csv"));
    return transfer;
  });
  await page.locator(".stage").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator("#reading")).toContainText(/edge list, 4 vertices.*weights ignored/);
  await expect(app.position).toHaveValue("grim(a-b, b-c, c-d); misere");
  await app.paste("K_{2,3}");
  await expect(app.position).toHaveValue("grim(K(2,3)); misere");
  await app.button("Undo").click();
  await expect(page.locator(".stage .vertex")).toHaveCount(4);
  await app.menu("Export the graph");
  await expect(page.getByRole("textbox", { name: "The graph" })).toHaveValue(/^Ch\s*$/);
});

test.describe("on a phone", { tag: "@chromium" }, () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test("taps edit and play, and nothing is wider than the screen", async ({ app, page }) => {
    await app.open("grim(path(3))");
    await page.getByRole("radio", { name: "Edit" }).tap();
    await app.vertex(0).tap();
    await app.vertex(2).tap();
    await app.expectWinner(2);
    await page.getByRole("radio", { name: "Play" }).tap();
    await app.vertex(1).tap();
    await expect(page.locator(".stage .vertex:not(.gone)")).toHaveCount(2);
    expect(await page.locator("main").evaluate((main) => main.scrollWidth)).toBe(360);
  });
});

test("an edge is deleted at its weight, and the one beside it keeps its own", async ({ app, page }) => {
  for (const [pressed, left] of [
    ["2", "7"],
    ["7", "2"],
  ]) {
    await app.open("graph-nim(a-b=2, a-b=7, b-c=3 @ a)");
    await expect(page.locator(".stage .weight")).toHaveCount(3);
    await page.getByRole("radio", { name: "Edit" }).click();
    await expect(page.locator(".stage .graph.editing")).toBeVisible();
    // The number lets the pointer through to what lies beneath it.
    await page.locator(".stage .weight", { hasText: pressed }).click({ force: true });
    await app.button("Delete this edge").click();
    await expect(app.position).toHaveValue(`graph-nim(a-b=${left}, b-c=3 @ a)`);
  }
});

test("a selected vertex can be joined to, or parted from, a neighbour beside its bin", async ({
  app,
  page,
}) => {
  await app.open("grim(cycle(16))");
  await page.getByRole("radio", { name: "Edit" }).click();
  for (const [parted, vertex] of [2, 3].entries()) {
    await app.vertex(vertex).click();
    await expect(app.onBoard(`Delete vertex ${vertex}`)).toBeVisible();
    await app.vertex(vertex - 1).click();
    await expect(page.locator(".stage .edge:not(.offered)")).toHaveCount(15 - parted);
  }
  await expect(page.locator(".stage .vertex")).toHaveCount(16);
});
