import { expect, fileAddress, test } from "./fixtures.ts";

for (const origin of ["a file", "a server"]) {
  test(`from ${origin}, a Share link reopens the whole game in a new profile`, async ({
    app,
    page,
    served,
    elsewhere,
  }) => {
    await app.open("grim(wheel(6)) + nim(2); order compensation", origin === "a file" ? fileAddress : served);
    await app.vertex(1).dragTo(page.locator(".stage .graph"), { targetPosition: { x: 60, y: 80 } });
    await app.vertex(3).click();
    await app.button("One move back").click();
    await app.vertex(0).click();
    await expect(page.locator(".variation")).toHaveText("(Take vertex 3, in game 1)");
    await app.button("Hide the answers").click();

    const other = await elsewhere(await app.shareLink());
    await expect(other.position).toHaveValue(await app.position.inputValue());
    await expect(other.verdict).toHaveText("Who wins?");
    await expect(other.page.locator(".variation")).toHaveText("(Take vertex 3, in game 1)");
    await expect(other.vertex(1)).toHaveAttribute(
      "transform",
      (await app.vertex(1).getAttribute("transform")) ?? "",
    );
  });

  test(`from ${origin}, Reload, Back and Forward keep the game`, async ({ app, page, served }) => {
    await app.open("nim(3,5,7)", origin === "a file" ? fileAddress : served);
    await app.onBoard(/^Take 3 from pile 1/).click();
    await expect(app.position).toHaveValue(/^nim\(0/);
    await app.reload();
    await expect(app.position).toHaveValue(/^nim\(0/);
    await app.type("grim(petersen)");
    await expect(page).toHaveURL(/#grim\(petersen\)$/);
    await app.back();
    await expect(app.position).toHaveValue(/^nim\(0/);
    await app.forward();
    await expect(app.position).toHaveValue("grim(petersen)");
  });
}

test("a link opens however it was mangled, also in an open tab", async ({ app, served }) => {
  await app.open("nim(1,2) + nim(3)", served);
  const [, fragment] = (await app.shareLink()).split("#");
  const forms = [
    `#${fragment}).`,
    `?p=${fragment}`,
    `%23${fragment}`,
    "#nim%281%2C2%29%2Bnim%283%29",
    "?p=nim(1,2)+nim(3)",
  ];
  for (const form of forms) {
    await app.open("nim(1)", served);
    await app.expectWinner(1);
    await app.visit(served + form);
    await expect(app.position, form).toHaveValue(/^nim\(1, ?2\) \+ nim\(3\)$/);
    await app.expectWinner(2);
  }
});

test("a link that was cut off says so, and opens no position", async ({ app, page, elsewhere }) => {
  await app.open("nim(3,5,7)");
  const cutOff = (await app.shareLink()).slice(0, -4);
  const other = await elsewhere(cutOff);
  await expect(other.page.getByRole("alert").first()).toContainText("cut off");
  await expect(other.verdict).toHaveCount(0);

  await app.type("nim(1,1)");
  await app.expectWinner(2);
  await app.visit(cutOff);
  await expect(page.locator("#toast")).toContainText("cut off");
  await expect(app.position).toHaveValue(/^nim\(1, ?1\)$/);
});

test("a typed link with a mistake can be mended in place", async ({ app, page }) => {
  await app.visit(`${fileAddress}#grim(whel(6))`);
  await expect(page.locator("#position-error mark")).toHaveText("whel");
  await app.type("grim(wheel(6))");
  await expect(page.locator(".stage .vertex")).toHaveCount(6);
});

test("a link of the first release, with every field of the Play screen, still opens", async ({
  app,
  page,
}) => {
  await app.open(
    "v1zEHVi5f10000DYhJnUYSIq5BEH7gvqUpj7SV72BJWfxXFBti21DNVOyAR6oZ9JxhJYDVQgKyT16uIJfULY1WAwlkBu6uN5Ct28z1I4IYMSFGog4p7rxftKwiuEQV9OISi75UAoxXe4VnYn47B71WHHJXtILLH6hBq03xN83pHHnbFZZa4fsGqa821W4GlBN3prTvwwKLHYaDf1yoT5qu9NKM3V8kAx7Ib2CupPlL64000000000",
  );
  await expect(app.position).toHaveValue("grim(a-b, b-c) + nim(2); order compensation; turn 2");
  await expect(app.vertex("c")).toHaveAttribute("transform", "translate(120.0 150.0)");
  await expect(page.locator(".variation")).toHaveText("(Take vertex a, in game 1…)");
  await expect(page.getByLabel("The computer's level")).toHaveValue("fair");
  await expect(app.button("Reveal the value")).toBeVisible();
});

test("a 30-vertex graph with its layout and moves fits in a chat message", async ({ app, page }) => {
  await app.open("grim(gnp(30,0.5,1))");
  await app.vertex(0).dragTo(page.locator(".stage .graph"), { targetPosition: { x: 60, y: 80 } });
  for (let vertex = 1; vertex <= 10; vertex++) {
    await app.vertex(vertex).press("Enter");
    await expect(page.locator(".stage .vertex.gone")).toHaveCount(vertex);
  }
  expect((await app.shareLink()).length).toBeLessThan(2000);
});
