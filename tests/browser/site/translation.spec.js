// The app under a browser's translator, which replaces text nodes with font elements.

import { openApp, unfold } from "../support/site.js";
import { expect, test } from "../support/test.js";

/** Does to the page what Chrome's translator does, and like it from a world of its own. */
async function translate(page) {
  const devtools = await page.context().newCDPSession(page);
  const { frameTree } = await devtools.send("Page.getFrameTree");
  const world = await devtools.send("Page.createIsolatedWorld", { frameId: frameTree.frame.id });
  const wrapEveryText = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((one) => one.data.trim() && !one.parentNode.closest("font, svg, textarea"))) {
      text.before(Object.assign(document.createElement("font"), { textContent: `«${text.data}»` }));
      text.remove();
    }
  };
  await devtools.send("Runtime.evaluate", { expression: `(${wrapEveryText})()`, contextId: world.executionContextId });
}

const named = (words) => (page) =>
  page
    .locator("button, a")
    .filter({ hasText: new RegExp(`^«?${words}»?$`), visible: true })
    .last()
    .click();
const typed = (option, text) => (page) => page.locator(`#option-${option}`).fill(text);

const TOURS = {
  "index.html?puzzle=hats&prisoners=5": [
    named("Coins"),
    unfold,
    typed("stacks", "lots"),
    typed("stacks", "4"),
    named("Halving"),
    typed("take", "1,2,3,4"),
    named("Compare"),
    named("Share"),
    named("Embed"),
    named("Iframe"),
    named("Files"),
  ],
  "hats.html#pairs-guarantee": [
    (page) => page.locator(".beat-answers button").last().click(),
    ...Array(7).fill((page) => page.locator(".beat-next").click()),
    (page) => page.locator(".lesson-bar > a").click(),
    named("Sandbox"),
    named("Pairs"),
  ],
  "worksheet.html": [named("Key"), named("Sheets")],
};

for (const [address, presses] of Object.entries(TOURS)) {
  test(`from ${address}, a translated page goes on saying what the original says`, async ({ page, browser, site }) => {
    const original = await browser.newPage({ baseURL: site.url, viewport: page.viewportSize() });
    const words = (one) =>
      one
        .locator(".site")
        .allTextContents()
        .then((roots) => roots.join().replace(/[«»]/g, ""));
    for (const one of [page, original]) await openApp(one, address);
    for (const press of presses) {
      await translate(page);
      for (const one of [page, original]) await press(one);
      await expect(async () => expect(await words(page)).toBe(await words(original))).toPass({ timeout: 15_000 });
    }
    await expect(page.locator(".site-footer p")).toContainText("«");
    await original.close();
  });
}
