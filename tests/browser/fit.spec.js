// A figure fits a phone's column, and any box that it is given.

import { chromium } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";
import { ANY_FIGURE, button, part, ready } from "./support/figure.js";
import { embedCode, press } from "./support/share.js";
import { openApp } from "./support/site.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

const MAIN_BUTTONS = {
  "hats mode=watch": "Next step",
  "hats mode=try": "Red",
  "hats mode=invent": "Watch its worst case",
  "hats mode=compare": "Try 10,000 times",
  "bits mode=watch": "Next step",
  "bits mode=try": "Send",
  "balance mode=watch": "Next step",
  "balance mode=try": "Weigh",
  "balance mode=invent": "Check my plan",
  "silence mode=watch": "Next step",
  "silence mode=try": "Red",
  "coins mode=watch": "Next step",
  "coins mode=try": "Weigh",
  "coins mode=invent": "Check my plan",
  "coins mode=compare": "As a table",
};
const tag = (figure, style = "") => {
  const [puzzle, ...attributes] = figure.split(" ");
  return `<${puzzle}-puzzle ${attributes.join(" ")} style="${style}"></${puzzle}-puzzle>`;
};
const queryOf = (figure) => `puzzle=${figure.replaceAll(" ", "&")}`;
const figureOf = (page) => page.locator(ANY_FIGURE);

/** The controls that are smaller than a fingertip, or that reach past the figure's sides. */
const faultyControls = (scope) =>
  scope.locator(".puzzle").evaluate((root) => {
    const { left, right } = root.getBoundingClientRect();
    const isFaulty = (box) => Math.min(box.width, box.height) < 43.9 || box.left < left - 1 || box.right > right + 1;
    return [...root.querySelectorAll("button, input, select")]
      .filter((control) => control.checkVisibility() && isFaulty(control.getBoundingClientRect()))
      .map((control) => control.ariaLabel ?? control.textContent);
  });

/** The text that is wider than its control, or lies over a field's value or the slider's track. */
function crampedText(root) {
  const isCramped = (text) => {
    const { bottom } = text.getBoundingClientRect();
    const below = text.parentElement.querySelector("input:not([type=range]), .track");
    const top = below && below.getBoundingClientRect().top + Number.parseFloat(getComputedStyle(below).paddingTop);
    return text.scrollWidth > text.parentElement.offsetWidth + 1 || (below && bottom > top + 6);
  };
  const texts = [...root.querySelectorAll("button > .word, label > .label, .counter, .chip > *")];
  return texts.filter((text) => text.textContent && isCramped(text)).map((text) => text.textContent);
}

test("in a 358 px column a story is at most 540 px high at every step", async ({ page, host }) => {
  for (const figure of [
    ...["hats", "hats prisoners=5", "hats colors=10", "hats plan=count", "hats reasoning=ask", "hats prisoners=10000"],
    "silence",
    ...["balance", "balance coins=13 spare reasoning=ask", "balance coins=364 goal=coin reasoning=ask"],
    ...["bits", "bits bits=1", `bits bits=${"10".repeat(13)} reasoning=ask`, "bits plan=parity erased=3 reasoning=ask"],
    "bits plan=grid reasoning=ask",
    ...["coins", "coins plan=halving", "coins reasoning=ask", "coins stacks=12", "coins stacks=1000"],
  ]) {
    await host(tag(figure, "width: 358px"));
    await ready(figureOf(page));
    for (const step of [0, 1, 2, 3, "end"]) {
      await figureOf(page).evaluate((element, to) => Reflect.set(element, "step", to), step);
      expect((await figureOf(page).boundingBox()).height, `${figure} at ${step}`).toBeLessThanOrEqual(540);
    }
    await press(page, "More");
    expect((await figureOf(page).boundingBox()).height, figure).toBeLessThanOrEqual(540);
    expect(await faultyControls(page), figure).toEqual([]);
  }
});

test("in a 358 px column a game is at most 580 px high, from its start to its verdict", async ({ page, host }) => {
  for (const [figure, presses] of Object.entries({
    "hats mode=try": ["Hint", "Hint", "Hint", "Red", "Be No. 2", "Blue"],
    "bits mode=try flips=3,5": ["Keyboard", "Bit 1", "Bit 2", "Send", "Be the receiver", "Hint", "Bit 6", "Mend bit 6"],
    [`bits mode=try flips=1-30 bits=${"10".repeat(13)}`]: ["Send", "Be the receiver", "Bit 2", "Mend bit 2"],
    "silence mode=try": ["Hint", "Blue", "Try again", "Red"],
    "balance mode=try spare": ["Hint", "Hint", "Weigh", "Accuse…", "Light", "Accuse", "More", "Show me"],
    "balance mode=invent weigh=1v2": ["Hint", "Hint", "Hint", "Check my plan", "Add a weighing", "More"],
    "bits mode=try plan=parity": ["Keyboard", "Bit 1", "Send", "Be the receiver", "Hint", "No"],
    "coins mode=try stacks=10": ["Keyboard", "Hint", "Accuse…", "Stack 3", "Accuse stack 3", "More", "Show me"],
  })) {
    await host(tag(figure, "width: 358px"));
    for (const name of presses) {
      await press(page, name);
      expect((await figureOf(page).boundingBox()).height, `${figure} after ${name}`).toBeLessThanOrEqual(580);
      expect(await faultyControls(page), figure).toEqual([]);
    }
  }
});

test("on a phone a link shows picture, words and main button without scrolling", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  for (const figure of Object.keys(MAIN_BUTTONS).filter((one) => /watch|try/.test(one))) {
    await openApp(page, `index.html?${queryOf(figure)}`);
    const main = button(page.locator(".puzzle"), MAIN_BUTTONS[figure]);
    for (const shown of [part(page, "stage"), part(page, "caption"), main]) {
      await expect(shown, figure).toBeInViewport({ ratio: 0.99 });
    }
  }
  // An editor or a row of charts is longer than the screen, and its button stays in sight.
  for (const figure of Object.keys(MAIN_BUTTONS).filter((one) => /invent|compare/.test(one))) {
    await openApp(page, `index.html?${queryOf(figure)}`);
    const words = page.locator(".puzzle :is(.game-banner .title, [part=caption])").first();
    for (const shown of [part(page, "stage").locator("svg").first(), words, button(page, MAIN_BUTTONS[figure])]) {
      await expect(shown, figure).toBeInViewport({ ratio: 0.99 });
    }
  }
  await openApp(page, "index.html?puzzle=hats&mode=compare");
  await press(page, "Worst case: Parity");
  await expect(button(page, "Back")).toBeInViewport({ ratio: 0.95 });
});

for (const [width, height] of [
  [640, 360],
  [1024, 768],
  [1280, 600],
  [358, 560],
]) {
  test(`every mode fills a box of ${width}×${height}, as an element and as an iframe`, async ({ page, host }) => {
    await page.setViewportSize({ width, height });
    for (const [figure, main] of Object.entries(MAIN_BUTTONS)) {
      const asElement = () => host(tag(figure, `position: fixed; inset: 0; height: ${height}px`));
      for (const open of [asElement, () => page.goto(`embed.html?${queryOf(figure)}`)]) {
        await open();
        await expect(page.locator(".puzzle")).toHaveAttribute("data-fit", width > 1.6 * height ? "beside" : "stacked");
        await expect(button(page, main), figure).toBeInViewport({ ratio: 1 });
        expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
        if (/watch|try/.test(figure)) {
          await expect(part(page, "stage").locator("svg"), figure).toBeInViewport({ ratio: 1 });
          await expect(part(page, "caption"), figure).toBeInViewport({ ratio: 0.99 });
        }
      }
    }
  });
}

test("on a phone held sideways, the sandbox shows a story's picture, words and Next together", async ({ page }) => {
  await page.setViewportSize({ width: 664, height: 390 });
  for (const puzzle of ["hats", "coins", "balance", "bits", "silence"]) {
    await openApp(page, `index.html?puzzle=${puzzle}&step=2`);
    for (const shown of [part(page, "stage").locator("svg"), part(page, "caption"), button(page, "Next step")]) {
      await expect(shown, puzzle).toBeInViewport({ ratio: 0.99 });
    }
  }
});

test("on an upright phone, the sandbox shows the whole of Next, however long a story's captions", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  for (const path of ["index.html?puzzle=hats&prisoners=10&slips=3", "fr/index.html?puzzle=hats&colors=5"]) {
    await openApp(page, path);
    await expect(page.locator(".watch > .controls .primary"), path).toBeInViewport({ ratio: 0.99 });
  }
});

test("the sandbox's More menu leaves Next uncovered on an upright phone", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await openApp(page, "fr/index.html?puzzle=hats&prisoners=10&slips=3");
  // A real click might scroll the page first.
  await page.locator(".watch > .controls button").last().dispatchEvent("click");
  await expect(page.locator(".more-menu")).toBeVisible();
  const isOnTop = await page.locator(".watch > .controls .primary").evaluate((next) => {
    const { x, y, width } = next.getBoundingClientRect();
    return next.contains(document.elementFromPoint(x + width / 2, y + 3));
  });
  expect(isOnTop).toBe(true);
});

test("on a phone held either way, the sandbox's tabs are whole in every language", async ({ page }) => {
  const cutOff = (rows) => rows.map((row) => row.scrollWidth - row.clientWidth);
  for (const folder of ["", "ar/", "de/", "es/", "fr/", "pt/", "zh/"]) {
    await openApp(page, `${folder}index.html?puzzle=hats`);
    for (const [width, height] of [
      [390, 664],
      [664, 390],
    ]) {
      await page.setViewportSize({ width, height });
      const rows = page.locator(".sandbox-switch .field-choices");
      await expect.poll(() => rows.evaluateAll(cutOff), `${folder} at ${width}`).toEqual([0, 0]);
    }
  }
});

test("figures that a grid would stretch keep their own heights", async ({ page, host }) => {
  await host(
    `<div style="display: grid; grid-template-columns: 1fr 1fr">${tag("hats")}${tag("coins mode=compare")}</div>`,
  );
  await expect(part(page, "caption")).toHaveCount(2);
  await expect(page.locator("[data-fit]")).toHaveCount(0);
});

for (const figure of Object.keys(MAIN_BUTTONS)) {
  test(`the snippet for ${figure} moves no text, in any column`, async ({ page, host, site }) => {
    const snippet = await embedCode(page, `index.html?${queryOf(figure)}`);
    const [script] = snippet.match(/[\w-]+\.js/);
    for (const width of [320, 440, 640, 760, 1000]) {
      await page.setViewportSize({ width: width + 16, height: 900 });
      await host(`<p>Before</p>${snippet.replace(/<script.*/, "")}<p id="after">After</p>`, { head: "" });
      const before = await page.locator("#after").boundingBox();
      await page.addScriptTag({ url: site.url + script });
      await expect(button(page, MAIN_BUTTONS[figure])).toBeInViewport({ ratio: 1 });
      expect(await page.locator("#after").boundingBox(), `${width} px`).toEqual(before);
    }
  });
}

test("a browser's least font size of 24 px cuts off no control, label or number", async ({ site }) => {
  const args = [...(launchOptions.args ?? []), "--blink-settings=minimumFontSize=24,minimumLogicalFontSize=24"];
  const browser = await chromium.launch({ ...launchOptions, args });
  const page = await browser.newPage({ viewport: { width: 390, height: 664 } });
  for (const figure of Object.keys(MAIN_BUTTONS)) {
    await openApp(page, `${site.url}index.html?${queryOf(figure)}`);
    await expect(part(page, "caption")).toHaveCSS("font-size", "24px");
    expect(await faultyControls(page), figure).toEqual([]);
    expect(await page.locator(".puzzle").evaluate(crampedText), figure).toEqual([]);
  }
  await browser.close();
});

test("enlarged text cuts off no control", async ({ page, host }) => {
  for (const figure of Object.keys(MAIN_BUTTONS)) {
    await host(`<style>html { font-size: 32px }</style>${tag(figure, "width: 358px")}`);
    await ready(figureOf(page));
    expect(await faultyControls(page), figure).toEqual([]);
  }
});
