// Steps that are drawn ahead: in the file from Share, and on the solution pages.

import { expectAccessible } from "../support/axe.js";
import { button, holdWasm, ready, slider } from "../support/figure.js";
import { download, openShare } from "../support/share.js";
import { expect, test } from "../support/test.js";

test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

const shown = (within, selector) => within.locator(`.ahead ${selector}`).filter({ visible: true }).first();

async function expectToStep(figure) {
  await shown(figure, "label.primary").tap();
  await shown(figure, "label.primary").tap();
  await expect(shown(figure, "p.caption")).toContainText("No. 2 counts");
  await shown(figure, "label.quiet").tap();
  await expect(shown(figure, "p.caption")).toContainText("The plan");
  await shown(figure, "> :checked").press("ArrowRight");
  await expect(shown(figure, ".counter")).toHaveText("2 of 100");
}

test("both files step wherever scripts cannot run", async ({ page, site, host, problems }) => {
  problems.allow(/sandbox|script-src|WebAssembly/);
  const panel = await openShare(page, "puzzle=hats", "Files");
  const whole = (await download(panel, "Download web page")).content;
  const small = (await download(panel, "Download without script")).content;
  expect(String(small)).not.toContain("<script");
  expect(small.length).toBeLessThan(260_000);
  for (const content of [small, whole]) {
    await page.goto(site.put("file.html", content, { "content-security-policy": "script-src 'none'" }));
    await expectToStep(page);
    site.put("file.html", content, { "content-security-policy": "" });
    await host('<iframe sandbox src="file.html" width="370" height="540"></iframe>', { head: "" });
    await expectToStep(page.frameLocator("iframe"));
  }
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("file.html");
  await expectToStep(page);
  await expectAccessible(page);
});

test("the live figure takes over the file's step, picture, buttons and focus", async ({ page, site }) => {
  const panel = await openShare(page, "puzzle=hats&autoplay", "Files", "Whole figure");
  const { content } = await download(panel, "Download web page");
  await page.addInitScript(holdWasm);
  for (const [width, height] of [
    [390, 664],
    [520, 664],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    await page.goto(site.put(`${width}.html`, content, { "content-security-policy": "" }));
    await page.keyboard.press("Tab");
    for (let step = 0; step < 7; step++) await page.keyboard.press("ArrowRight");
    const parts = ["", ".controls .primary", ".controls .quiet"];
    const before = await Promise.all(parts.map((part) => shown(page, part).boundingBox()));
    const picture = await shown(page, ".stage > svg").screenshot();
    await page.evaluate(() => window.release());
    const figure = page.locator("hats-puzzle");
    await ready(figure);
    await expect(slider(figure)).toHaveValue("7");
    const live = (part) => figure.locator(`.shell-figure .puzzle ${part}`).first();
    expect(await Promise.all(parts.map((part) => live(part).boundingBox()))).toEqual(before);
    // At this width the live figure has the layout that was drawn ahead.
    if (width === 520) expect(picture.equals(await live(".stage > svg").screenshot())).toBe(true);
    await page.keyboard.press("ArrowRight");
    await expect(slider(figure)).toHaveValue("8");
  }
});

test("a solution's story steps before its script has come, and goes on from there", async ({ page }) => {
  await page.addInitScript(holdWasm);
  await page.goto("hats-solution.html#answer");
  const figure = page.locator("hats-puzzle").first();
  await shown(figure, "label.primary").tap();
  await expect(shown(figure, "p.caption")).toContainText("No. 2 counts");
  const before = await shown(figure, "label.primary").boundingBox();
  await page.evaluate(() => window.release());
  await ready(figure);
  await expect(slider(figure)).toHaveValue("2");
  expect(await button(figure, "Next step").boundingBox()).toEqual(before);
  await expect(figure.locator(".shell-figure .puzzle")).toBeFocused();
});

test("a game has no file without a script", async ({ page }) => {
  const panel = await openShare(page, "puzzle=hats&mode=try", "Files");
  await expect(button(panel, "Download web page")).toBeVisible();
  await expect(button(panel, "Download without script")).toHaveCount(0);
});
