import { App, expect, fileAddress, test } from "./fixtures.ts";

// Neither symmetry nor a sweep within the page's memory settles this.
const outOfReach = "grim(petersen(23,5)); misere";

test("a long search can be stopped, and its answer never shows on a later position", async ({
  app,
  page,
}) => {
  await app.open(outOfReach);
  await app.button("Stop").click();
  await app.expectWinner("unknown");
  await app.button("Go on").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.type("nim(4,4)");
  await app.expectWinner(2);
  await expect(page.locator("#moves button.loss")).toHaveCount(8);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("crashed workers restart by themselves", { tag: "@chromium" }, async ({ app, page }) => {
  await app.open("nim(3,5,7)");
  await expect(page.locator("#moves button.win")).toHaveCount(3);
  const crashed = page.workers();
  for (const worker of crashed) {
    await worker.evaluate(() => {
      JSON.parse = () => {
        throw new WebAssembly.RuntimeError("unreachable");
      };
    });
  }
  await app.onBoard(/^Take 1 from pile 1/).click();
  await expect(page.locator("#nimber")).toHaveText("∗0");
  await expect.poll(() => page.workers().filter((worker) => !crashed.includes(worker)).length).toBe(2);
});

test("two tabs keep their own games, and a closed tab's game can be had again", async ({
  app,
  context,
  served,
}) => {
  await app.open("nim(3,5)", served);
  const second = new App(await context.newPage());
  await second.open("nim(2,2)", served);
  await second.onBoard(/^Take 2 from pile 1/).click();
  await expect(second.page).toHaveURL(/#v2/);
  await second.page.close();

  await app.reload();
  await expect(app.position).toHaveValue(/^nim\(3, ?5\)$/);
  await app.menu("Recent games");
  await app.button(/^nim\(2, ?2\)/).click();
  await expect(app.position).toHaveValue(/^nim\(0, ?2\)/);
});

for (const trouble of ["full", "forbidden"]) {
  test(`work survives a reload when storage is ${trouble}`, async ({ app, page }) => {
    await page.addInitScript((kind) => {
      const refuse = () => {
        throw new DOMException(kind, kind === "full" ? "QuotaExceededError" : "SecurityError");
      };
      Storage.prototype.setItem = refuse;
      if (kind === "full") return;
      for (const area of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, area, { get: refuse });
    }, trouble);
    await app.open("grim(cycle(6))");
    await app.menu("Light or dark");
    await app.vertex(2).click();
    await expect(page.locator(".stage .vertex.gone")).toHaveCount(1);
    await app.reload();
    await expect(page.locator(".stage .vertex.gone")).toHaveAttribute("data-vertex", "2");

    // The address follows the work a moment later, which can be just as a reload starts.
    await app.vertex(4).click();
    await expect(page.locator(".stage .vertex.gone")).toHaveCount(3);
    await page.evaluate(() => {
      history.replaceState(history.state, "", "#grim(cycle(6))");
      addEventListener("beforeunload", () => history.replaceState(history.state, "", "#later"));
    });
    await app.reload();
    await expect(page.locator(".stage .vertex.gone")).toHaveCount(3);
  });
}

test("a browser without WebAssembly is told so", async ({ app, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await app.visit(fileAddress);
  await expect(page.getByRole("alert").first()).toContainText("needs WebAssembly");
});

test("the page's policy keeps it from asking even its own host for anything", async ({
  app,
  page,
  served,
  faults,
}) => {
  await app.open("nim(1)", served);
  const attempt = () =>
    new Promise((done) => {
      addEventListener("securitypolicyviolation", ({ effectiveDirective }) => done(effectiveDirective));
      fetch(location.href).then(() => done("fetched"), String);
    });
  expect(await page.evaluate(attempt)).toBe("connect-src");
  faults.length = 0;
});
