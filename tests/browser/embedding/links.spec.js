import { button, part, slider } from "../support/figure.js";
import { openApp } from "../support/site.js";
import { expect, test } from "../support/test.js";

test("a key held through 100 steps while replaceState throws leaves the copied link right", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => {
    history.replaceState = () => {
      throw new DOMException("Too many calls", "SecurityError");
    };
  });
  await openApp(page, "index.html?puzzle=hats");
  await button(page, "Next step").focus();
  for (let step = 0; step < 100; step++) await page.keyboard.down("ArrowRight");
  await expect(slider(page)).toHaveValue("100");
  await button(page, "Share").click();
  await page.getByRole("dialog").getByRole("button", { name: "Copy link" }).click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toMatch(/\?puzzle=hats&tone=gentle&step=100$/);
});

test("a link survives what chat apps and HTML do to it", async ({ page }) => {
  await page.goto("embed.html?puzzle=hats&prisoners=7&step=3");
  const caption = await part(page, "caption").textContent();
  await page.goto("embed.html?puzzle=hats&amp;prisoners=7&amp;step=3&fbclid=abc");
  await expect(part(page, "caption")).toHaveText(caption);

  await page.goto(`embed.html?puzzle=hats&label=${encodeURIComponent("Who lives?!.")}`);
  const link = page.getByRole("link", { name: "Open in new tab" });
  await expect(part(page, "stage")).toBeVisible();
  await link.focus();
  await expect(link).toHaveAttribute("href", /^[^#]*\?[^#]*[a-z\d]$/i);
});
