import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import sharp from "sharp";
import { expectAccessible } from "../support/axe.js";
import { button, part, slider } from "../support/figure.js";
import { DIST } from "../support/server.js";
import { download, field, openShare, press, query } from "../support/share.js";
import { openApp } from "../support/site.js";
import { expect, test } from "../support/test.js";

const TEN = "puzzle=hats&prisoners=10";

async function scan(image) {
  const { data, info } = await sharp(image).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}

test("the link and the preview follow the choice of whole figure, moment or steps", async ({ page, site }) => {
  const panel = await openShare(page, `${TEN}&step=4`);
  const [link, whole] = [field(panel, "Link"), `${site.url}index.html?${TEN}&tone=gentle`];
  await expect(link).toHaveValue(`${whole}&step=4`);
  await expect(slider(panel)).toHaveValue("4");
  await expect(panel.getByText("points at localhost")).toBeVisible();

  await press(panel, "Whole figure");
  await expect(link).toHaveValue(whole);
  await expect(slider(panel)).toHaveValue("0");

  await press(panel, "Some steps");
  await field(panel, "From step").fill("7");
  await field(panel, "To step").fill("5");
  await expect(panel.getByRole("status").getByText('from="7" won’t work')).toBeVisible();
  await expect(button(panel, "Copy link")).toBeHidden();
  await field(panel, "From step").fill("2");
  await expect(link).toHaveValue(`${whole}&from=2&to=5`);
  await expect(slider(panel)).toHaveValue("2");
  await expect(slider(panel)).toHaveAttribute("max", "5");
});

test("the link for pupils opens the figure alone, with no way to the answer", async ({ page }) => {
  const panel = await openShare(page, `${TEN}&mode=try`, "Alone, for pupils");
  const link = await field(panel, "Link").inputValue();
  await press(panel, "QR code");
  expect(await scan((await download(panel, "Download QR code")).content)).toBe(link);
  await page.goto(link);
  await expect(part(page, "caption")).toContainText("You are No.");
  await expect(page.getByRole("link").or(button(page, "Parity"))).toHaveCount(0);
});

test("Copy says so only once the clipboard has the text", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const panel = await openShare(page, TEN, "Copy link");
  await expect(panel.getByRole("status").getByText("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await field(panel, "Link").inputValue());
});

for (const [situation, spoil] of Object.entries({
  denied: () => Object.assign(navigator.clipboard, { writeText: () => Promise.reject(new Error("Denied")) }),
  missing: () => delete Navigator.prototype.clipboard,
})) {
  test(`where the clipboard is ${situation}, the text is selected and nothing says Copied`, async ({ page }) => {
    await page.addInitScript(spoil);
    const panel = await openShare(page, TEN, "Copy link");
    await expect(panel.getByText("won’t let the page copy")).toBeVisible();
    await expect(panel.getByText("Copied")).toHaveCount(0);
    const link = field(panel, "Link");
    await expect(link).toBeFocused();
    const selected = await link.evaluate((text) => text.value.slice(text.selectionStart, text.selectionEnd));
    expect(selected).toBe(await link.inputValue());
  });
}

test("a refused copy in the sandbox brings up the text", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await openApp(page, `index.html?${TEN}`);
  await press(page, "Copy link");
  await expect(field(page, "Text to copy")).toBeFocused();
  await expect(field(page, "Text to copy")).toHaveValue(/index\.html\?puzzle=hats&prisoners=10/);
  await expect(page.getByText("Copied")).toHaveCount(0);
});

test("the QR code scans as the link, on screen and as a file", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  const panel = await openShare(page, query({ puzzle: "coins", label: "Années 9 & 10?" }), "QR code");
  const [code, link] = [panel.getByRole("img", { name: "QR code" }), await field(panel, "Link").inputValue()];
  expect(link).toMatch(/[a-z\d]$/i);
  expect((await code.boundingBox()).width).toBeGreaterThan(500);
  expect(await scan(await code.screenshot())).toBe(link);
  expect(await scan((await download(panel, "Download QR code")).content)).toBe(link);
});

test("a link too long for a QR code gets a message", async ({ page }) => {
  const panel = await openShare(page, `puzzle=hats&hats=${"01".repeat(600)}`, "QR code");
  await expect(panel.getByText(/This link has 1,2\d\d characters/)).toBeVisible();
  await expect(panel.getByRole("img", { name: "QR code" })).toHaveCount(0);
});

test("export code loads only when asked for, a failure can be retried, and nothing is stored", async ({
  page,
  context,
  problems,
}) => {
  problems.allow(/Failed to load resource/);
  const asked = [];
  page.on("request", (request) => request.url().includes("export") && asked.push(request.url()));
  const panel = await openShare(page, TEN, "Embed", "GIF", "Files", "Picture");
  await download(panel, "Download SVG");
  expect(asked).toEqual([]);

  await page.route("**/export.js", (route) => route.abort(), { times: 1 });
  await press(panel, "Download PNG");
  await expect(panel.getByText("didn’t load")).toBeVisible();
  await download(panel, "Download PNG");
  await download(panel, "Download PNG");
  expect(asked).toHaveLength(2);
  expect(await context.storageState()).toEqual({ cookies: [], origins: [] });
});

test("from a file, the panel says so and its exports still work", async ({ page }) => {
  const panel = await openShare(page, `${pathToFileURL(DIST)}/index.html?${TEN}`);
  await expect(panel.getByText("points at a file")).toBeVisible();
  await press(panel, "Picture");
  expect((await sharp((await download(panel, "Download PNG")).content).metadata()).format).toBe("png");
  await press(panel, "Files");
  expect(String((await download(panel, "Download web page")).content)).toContain("customElements");
});

test("refused options can be shared, with a warning", async ({ page }) => {
  const panel = await openShare(page, "puzzle=coins&stacks=0");
  await expect(part(panel, "error")).toContainText('stacks="0"');
  for (const way of ["Link", "Embed", "Picture", "GIF", "Files"]) {
    await press(panel, way);
    await expect(panel.getByText("readers would see only a message")).toBeVisible();
  }
});

test("a GIF can be made and saved by keyboard alone, without losing the focus", async ({ page }) => {
  const panel = await openShare(page, "puzzle=hats&prisoners=2");
  const tabTo = async (name) => {
    for (let presses = 0; presses < 20; presses++) {
      if (await button(panel, name).evaluate((control) => control === document.activeElement)) break;
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  };
  await tabTo("GIF");
  await tabTo("Make GIF");
  await expect(button(panel, "Download GIF")).toBeFocused({ timeout: 60_000 });
  const [file] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
  expect(file.suggestedFilename()).toBe("hats-steps-0-3.gif");
});

for (const [width, colorScheme] of [
  [320, "light"],
  [320, "dark"],
  [1280, "light"],
  [1280, "dark"],
]) {
  test(`every way of sharing is accessible at ${width} px, ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const panel = await openShare(page, `${TEN}&step=4`);
    for (const names of [
      ["Copy link", "QR code"],
      ["Embed", "Some steps", "Iframe"],
      ["Picture"],
      ["GIF"],
      ["Files"],
    ]) {
      await press(panel, ...names);
      await expectAccessible(page);
      expect(await panel.evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
      const sides = await panel
        .locator("button:visible, input:visible")
        .evaluateAll((controls) => controls.flatMap((control) => [control.offsetWidth, control.offsetHeight]));
      expect(Math.min(...sides)).toBeGreaterThanOrEqual(44);
    }
  });
}
