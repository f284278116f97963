import { expect, test } from "./fixtures.ts";

test("the help shows the licences of the page's libraries, also on a phone", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await app.open("nim(3)");
  await app.button("Help").click();
  await page.getByRole("radio", { name: "Licences" }).check();
  const holder = page.getByText(/Copyright .* Arseny Kapoulkine/);
  await expect(holder).toBeHidden();
  await page.getByText("pugixml", { exact: true }).click();
  await expect(holder).toBeVisible();
  expect(await page.getByRole("dialog").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await app.expectAccessible("dialog");
});
