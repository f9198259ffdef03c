// A reader changes an embedded figure's deal by touching its picture.

import { expectAccessible } from "../support/axe.js";
import { button, part, ready } from "../support/figure.js";
import { field, openShare, press } from "../support/share.js";
import { expect, test } from "../support/test.js";

test.use({ reducedMotion: "reduce", viewport: { width: 390, height: 664 }, hasTouch: true });

test("a tap changes the calls, moves nothing, leaves the attributes alone, and can be put back", async ({
  page,
  host,
}) => {
  const head = '<script src="hats-watch.js"></script>';
  await host('<hats-puzzle hats="RRBRB" step="1" editable></hats-puzzle>', { head });
  const figure = page.locator("hats-puzzle");
  await ready(figure);
  const look = async () => [await figure.evaluate((it) => it.outerHTML), await figure.boundingBox()];
  const [before, caption] = [await look(), await part(page, "caption").textContent()];
  await expect(page.getByText("Tap a hat")).toBeVisible();

  await page.locator(".touchable").nth(2).tap();
  await expect(part(page, "touch").getByText(/No\.\s2’s hat is blue/)).toBeVisible();
  await expect(page.locator(".touch-ring")).toBeVisible();
  await expect(part(page, "caption")).not.toHaveText(caption);
  expect(await look()).toEqual(before);
  await expectAccessible(page);

  await figure.evaluate(async (it) => {
    it.remove();
    await new Promise(setTimeout);
    document.body.append(it);
  });
  await button(page, "Put back").tap();
  await expect(part(page, "caption")).toHaveText(caption);
});

test("Share offers it, and in an iframe it works by keyboard", async ({ page, host }) => {
  const panel = await openShare(page, "puzzle=coins&fake-stacks=1&step=3", "Embed", "Readers can change it");
  await expect(panel.getByText("Tap a stack")).toBeVisible();
  await expect(field(panel, "Embed code")).toHaveValue(/hats-and-coins\.js.*editable="true"/s);
  await press(panel, "Iframe");
  await host(await field(panel, "Embed code").inputValue(), { head: "" });

  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".touch-ring")).toBeHidden();
  await frame.locator(".puzzle").press("Tab");
  await expect(frame.getByRole("combobox", { name: "What to change" })).toBeFocused();
  await expect(frame.locator(".touch-ring")).toBeVisible();
  for (const key of ["ArrowDown", "ArrowDown", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(part(frame, "caption")).toContainText(/stack\s3 is fake/);
  await expect(button(frame, "Change")).toBeFocused();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  await expect(part(frame, "caption")).toContainText(/stack\s1 is fake/);
  await expect(frame.locator(".puzzle")).toBeFocused();
});
