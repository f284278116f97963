import { expect, test } from "./fixtures.ts";

test("the help shows the licences of the page's libraries", async ({ app, page }) => {
  await app.open("nim(3)");
  await app.button("Help").click();
  await page.getByRole("radio", { name: "Licences" }).check();
  const holder = page.getByText(/Copyright .* Arseny Kapoulkine/);
  await expect(holder).toBeHidden();
  await page.getByText("pugixml", { exact: true }).click();
  await expect(holder).toBeVisible();
  await app.expectAccessible("dialog");
});
