// Exports are opened by sharp, whose libvips, librsvg and GIF decoder share no code with the app or the browser.

import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import sharp from "sharp";
import { button, expectToStep, part, slider } from "../support/figure.js";
import { DIST } from "../support/server.js";
import { download, EVERY_KIND, field, MARKUP, openShare, press, query } from "../support/share.js";
import { expect, test } from "../support/test.js";

const TEN = "puzzle=hats&prisoners=10";

/** The share of two pictures' area in which they plainly differ, leaving aside how edges are smoothed. */
async function difference(one, other, height) {
  const pixels = (image) =>
    image.resize(720).extract({ left: 0, top: 0, width: 720, height }).removeAlpha().blur(1.5).raw().toBuffer();
  const [a, b] = await Promise.all([one, other].map(pixels));
  return a.filter((value, index) => Math.abs(value - b[index]) > 40).length / a.length;
}

async function makeGif(panel) {
  await press(panel, "Make GIF");
  await button(panel, "Download GIF").waitFor({ timeout: 100_000 });
  return (await download(panel, "Download GIF")).content;
}

test.describe("at the PNG's own scale", () => {
  test.use({ deviceScaleFactor: 2 });

  for (const options of EVERY_KIND) {
    test(`the PNG is the SVG as a browser draws it, for ${options}`, async ({ page, site }) => {
      const panel = await openShare(page, options, "Picture");
      const [png, svg] = [await download(panel, "Download PNG"), await download(panel, "Download SVG")];
      const { width, height } = await sharp(svg.content).metadata();
      expect(await sharp(png.content).metadata()).toMatchObject({
        format: "png",
        width: 2 * width,
        height: 2 * height,
      });
      expect((await sharp(svg.content).stats()).channels[0].stdev).toBeGreaterThan(5);
      const alt = await field(panel, "Alt text").inputValue();

      await page.goto(site.put("picture.svg", svg.content, { "content-security-policy": "" }));
      const drawn = page.locator(":root");
      await expect(drawn).toHaveAttribute("aria-label", alt);
      await page.setViewportSize({ width, height });
      expect(await difference(sharp(png.content), sharp(await page.screenshot()), height)).toBeLessThan(0.0005);
    });
  }
});

test("of two inlined SVGs, the second is intact when the first is hidden", async ({ page, host }) => {
  const svg = String((await download(await openShare(page, `${TEN}&step=4`, "Picture"), "Download SVG")).content);
  expect(svg).not.toMatch(/\sid=|url\(|href=/);
  await host(svg, { head: "" });
  const alone = await page.screenshot();
  await host(`<div hidden>${svg}</div>${svg}`, { head: "" });
  expect((await page.screenshot()).equals(alone)).toBe(true);
});

test("markup typed into options stays text in a picture and in the web page", async ({ page, host, site }) => {
  const panel = await openShare(page, query({ puzzle: "coins", label: MARKUP, unit: "<i>&</i>" }), "Picture");
  const svg = (await download(panel, "Download SVG")).content;
  await press(panel, "Files");
  const html = (await download(panel, "Download web page")).content;
  expect((await sharp(svg).metadata()).format).toBe("svg");

  await host(String(svg), { head: "" });
  await expect(page.locator("body")).toContainText(MARKUP);
  await expect(page.locator("img, i")).toHaveCount(0);

  await page.goto(site.put("saved.html", html, { "content-security-policy": "" }));
  await expect(page).toHaveTitle(MARKUP);
  await expect(part(page, "caption")).toContainText("<i>&</i>");
  await expect(page.locator("img, i")).toHaveCount(0);
});

test("a GIF of 10 prisoners is under 1 MB, loops, and rests on each step's picture", async ({ page }) => {
  const panel = await openShare(page, TEN, "GIF");
  const gif = await makeGif(panel);
  await expect(field(panel, "Alt text")).toHaveValue(/animation in 12 steps.* 9 of 10 go free/);
  expect(gif.length).toBeLessThan(1_000_000);
  const { delay, loop, pages } = await sharp(gif).metadata();
  expect(loop).toBe(0);
  expect(pages).toBeGreaterThan(50);

  // Step 1 also rests on the huddle.
  const [opening, , ...rests] = [...delay.keys()].filter((frame) => delay[frame] >= 2000);
  expect([opening, rests.length]).toEqual([0, 11]);
  await press(panel, "Picture");
  for (const step of [0, 5, 11]) {
    await field(panel, "Picture of step").fill(String(step));
    const { name, content } = await download(panel, "Download PNG");
    expect(name).toBe(`hats-step-${step}.png`);
    const frame = sharp(gif, { page: [opening, ...rests][step] });
    expect(await difference(sharp(content), frame, (await sharp(content).metadata()).height / 2)).toBeLessThan(0.004);
  }
});

test("a GIF has a stated limit, shows its progress, and can be cancelled or overtaken", async ({ page }) => {
  const panel = await openShare(page, "puzzle=hats&prisoners=500&step=30", "GIF");
  await expect(field(panel, "From step")).toHaveValue("30");
  await field(panel, "To step").fill("150");
  await expect(panel.getByText("That is 121 steps. A GIF can hold up to 120 steps. End at step 149")).toBeVisible();
  await expect(button(panel, "Make GIF")).toBeHidden();

  await field(panel, "To step").fill("149");
  await press(panel, "Make GIF");
  await expect(panel.getByRole("progressbar")).toHaveAttribute("value", /^[1-9]/);
  await press(panel, "Cancel");
  await expect(panel.getByRole("progressbar")).toHaveCount(0);

  await press(panel, "Make GIF");
  await field(panel, "To step").fill("30");
  expect((await sharp(await makeGif(panel)).metadata()).pages).toBe(1);
});

test("coins make a GIF, and a mode without steps says why it cannot", async ({ page }) => {
  const gif = await makeGif(await openShare(page, "puzzle=coins&from=1&to=2", "GIF"));
  expect((await sharp(gif).metadata()).pages).toBeGreaterThan(3);
  const panel = await openShare(page, "puzzle=hats&mode=try", "GIF");
  await expect(panel.getByText("Share this one as a picture")).toBeVisible();
});

test("the web page runs with the network off, and the script is the one that is served", async ({
  page,
  context,
}, info) => {
  const panel = await openShare(page, `${TEN}&step=4`, "Files");
  const script = await download(panel, "Download hats-watch.js");
  expect(script.name).toBe("hats-watch.js");
  expect(script.content.equals(await readFile(join(DIST, script.name)))).toBe(true);

  const { name, content } = await download(panel, "Download web page");
  const [address, asked] = [pathToFileURL(info.outputPath(name)), []];
  await writeFile(address, content);
  await context.setOffline(true);
  page.on("request", (request) => asked.push(request.url()));
  await page.goto(address.href);
  await expect(slider(page)).toHaveValue("4");
  await expectToStep(page);
  expect(asked).toEqual([address.href]);
});
