// Programs that darken a page by force. A hat's colour is the puzzle, so they must leave a figure alone.

import { join } from "node:path";
import { captionContrast, frames, part, ready } from "../support/figure.js";
import { differences, pixelsOf } from "../support/pixels.js";
import { ROOT } from "../support/server.js";
import { openApp } from "../support/site.js";
import { expect, SCRIPT, test } from "../support/test.js";

// Chrome darkens pages only on a system that is dark.
test.use({ reducedMotion: "reduce", bypassCSP: true, colorScheme: "dark" });

const WHITE_PAGE = { head: `${SCRIPT}<style>body { background: white; color: #222 }</style>` };

const DARKENERS = {
  async "Dark Reader"(page) {
    await page.addScriptTag({ path: join(ROOT, "node_modules/darkreader/darkreader.js") });
    await page.evaluate(() => {
      DarkReader.setFetchMethod(fetch.bind(window));
      DarkReader.enable();
    });
  },
  async "Chrome's auto dark mode"(page) {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  },
};

async function pixels(page) {
  await part(page, "caption").waitFor();
  await frames(page, 10);
  return pixelsOf(page.locator(".puzzle"));
}

async function expectPixels(page, expected) {
  const changed = async () => differences(await pixels(page), expected);
  await expect.poll(changed).toBe(0);
  // Dark Reader may take some frames to find a figure.
  await frames(page, 30);
  expect(await changed()).toBe(0);
}

for (const [name, darken] of Object.entries(DARKENERS)) {
  for (const [options, theme] of [
    ['prisoners="5" step="1"', "auto"],
    ['prisoners="5" step="1" colors="black,white"', "light"],
    ['prisoners="5" mode="invent"', "auto"],
  ]) {
    test(`under ${name}, ${options} has the true colours of theme=${theme}`, async ({ page, host }) => {
      const figure = page.locator("hats-puzzle");
      const stepOn = () => figure.evaluate((element) => element.ready.then(() => element.next()));
      await host(`<hats-puzzle ${options} theme="${theme === "auto" ? "dark" : theme}"></hats-puzzle>`);
      await stepOn();
      const expected = await pixels(page);

      await host(`<hats-puzzle ${options} theme="${theme}"></hats-puzzle>`, WHITE_PAGE);
      await ready(figure);
      await darken(page);
      await stepOn();
      await expectPixels(page, expected);
    });
  }

  test(`under ${name}, a figure that starts later is dark like its page`, async ({ page, host }) => {
    await host('<hats-puzzle theme="dark"></hats-puzzle>');
    const expected = await pixels(page);
    await host("", WHITE_PAGE);
    await darken(page);
    await page.evaluate(() => document.body.append(document.createElement("hats-puzzle")));
    await expectPixels(page, expected);
  });

  for (const address of ["index.html", "embed.html"]) {
    test(`under ${name}, ${address} has its true colours`, async ({ page }) => {
      await openApp(page, `${address}?puzzle=hats&prisoners=5&colors=black,white&step=2&theme=light`);
      const expected = await pixels(page);
      await darken(page);
      await expectPixels(page, expected);
    });
  }
}

test("a white card on a page that is dark by its own choice has a light figure", async ({ page, host }) => {
  const head = `${SCRIPT}<meta name="color-scheme" content="light dark">`;
  await host('<div style="background: white"><hats-puzzle></hats-puzzle></div>', { head });
  expect(await captionContrast(page)).toMatchObject({ dark: false });
});
