import {
  button,
  captionContrast,
  expectToStep,
  frames,
  holdWasm,
  part,
  ready,
  slider,
  stepOf,
} from "../support/figure.js";
import { expect, SCRIPT, test } from "../support/test.js";

const HATS = '<hats-puzzle prisoners="5"></hats-puzzle>';
const TALL = '<div style="height: 6000px"></div>';

test("a figure started in a closed details or a hidden slide has the right size when shown", async ({ page, host }) => {
  await page.setViewportSize({ width: 500, height: 2000 });
  await host(`<details><summary>More</summary>${HATS}</details><section hidden>${HATS}</section>${TALL}${HATS}`);
  const figures = await page.locator("hats-puzzle").all();
  for (const figure of figures) await ready(figure);
  await page.getByText("More").click();
  await page.locator("section").evaluate((slide) => slide.removeAttribute("hidden"));
  const size = (figure) => figure.boundingBox().then(({ width, height }) => [width, Math.round(height)]);
  for (const figure of figures.slice(0, 2)) await expect.poll(() => size(figure)).toEqual(await size(figures[2]));
});

test("a figure fills a flex parent that centres its children", async ({ page, host }) => {
  await host(`<div style="display: flex; flex-direction: column; align-items: center; width: 600px">${HATS}</div>`);
  await expect(page.locator(".puzzle")).toHaveCSS("width", "600px");
});

test("a host's aggressive styles stay out, and the figure's stay in", async ({ page, host }) => {
  const rules = `html { font-size: 10px } svg { width: 8px !important; fill: red } button { display: none !important }
    * { margin: 0; font: italic 7px/4 serif; letter-spacing: 3px; text-transform: uppercase; text-align: right;
        white-space: nowrap; text-indent: 5em; color: #777; text-shadow: 1px 1px red }`;
  const body = `${HATS}<p class="puzzle caption sheet">Host</p>`;
  const hostStyle = () =>
    page.locator("body > p").evaluate((text) => {
      const { color, backgroundColor, fontSize, borderRadius, position } = getComputedStyle(text);
      return {
        color,
        backgroundColor,
        fontSize,
        borderRadius,
        position,
        sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      };
    });
  const picture = async (style) => {
    await host(body, { head: `${SCRIPT}<style>${style} body { margin: 0 }</style>` });
    await ready(page.locator("hats-puzzle"));
    return page.locator("hats-puzzle").screenshot();
  };

  await host(body, { head: `<style>${rules}</style>` });
  const untouched = await hostStyle();
  const plain = await picture("");
  expect((await picture(rules)).equals(plain)).toBe(true);
  expect(await hostStyle()).toEqual(untouched);
});

test("loading takes no focus, keys, scroll or history from a reader who is typing", async ({ page, host }) => {
  await host(`<div style="height: 300px"></div><input><hats-puzzle autoplay></hats-puzzle>${HATS}${TALL}`, {
    head: "",
  });
  await page.evaluate(() => scrollTo(0, 200));
  await page.locator("body > input").pressSequentially("a b");
  const state = () => page.evaluate(() => [document.activeElement.localName, scrollY, history.length, location.href]);
  const before = await state();
  await page.addScriptTag({ url: "hats-and-coins.js" });
  const resting = page.locator("hats-puzzle").last();
  await ready(resting);
  for (const key of ["Space", "c", "ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.locator("body > input")).toHaveValue("a b c");
  expect(await state()).toEqual(before);

  await page.locator("body > input").blur();
  await page.keyboard.press("ArrowRight");
  expect(await stepOf(resting)).toBe(0);
  await button(resting, "Next step").focus();
  await page.keyboard.press("ArrowRight");
  expect(await stepOf(resting)).toBe(1);
});

for (const width of [320, 500, 720, 1000]) {
  test(`at ${width} px, the room kept for a figure is within a tenth of what it takes`, async ({ page, host }) => {
    await page.setViewportSize({ width, height: 800 });
    const options = ["", 'controls="steps"', 'controls="none"'];
    await host(
      TALL + options.map((one) => `<hats-puzzle ${one}></hats-puzzle><coins-puzzle ${one}></coins-puzzle>`).join(""),
    );
    for (const figure of await page.locator("hats-puzzle, coins-puzzle").all()) {
      const kept = (await figure.boundingBox()).height;
      await ready(figure);
      const taken = (await figure.boundingBox()).height;
      expect.soft(Math.abs(kept - taken), `${kept} kept, ${taken} taken`).toBeLessThan(taken / 10);
    }
  });
}

for (const width of [500, 720]) {
  test(`at ${width} px, a figure that starts in sight fills the room of a taller fallback`, async ({ page, host }) => {
    await page.setViewportSize({ width, height: 2000 });
    await page.addInitScript(holdWasm);
    const height = width === 720 ? 500 : 540;
    const fallback = `<div style="height: ${height}px"></div>`;
    await host(`<hats-puzzle>${fallback}</hats-puzzle><coins-puzzle>${fallback}</coins-puzzle><footer>After</footer>`);
    const before = await page.locator("footer").boundingBox();
    await page.evaluate(() => window.release());
    for (const figure of await page.locator("hats-puzzle, coins-puzzle").all()) await ready(figure);
    expect(await page.locator("footer").boundingBox()).toEqual(before);
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 600 }, hasTouch: true, isMobile: true });

  for (const tag of ["hats-puzzle", "coins-puzzle"]) {
    test(`a swipe over <${tag}> scrolls the page, and nothing overflows`, async ({ page, host, context }) => {
      await host(`<${tag} step="2"></${tag}>${TALL}`);
      await ready(page.locator(tag));
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

      const stage = await part(page, "stage").boundingBox();
      const devtools = await context.newCDPSession(page);
      const touch = (type, y) =>
        devtools.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 160, y }] : [] });
      const bottom = stage.y + stage.height - 10;
      await touch("touchStart", bottom);
      for (let moved = 20; moved <= 120; moved += 20) await touch("touchMove", bottom - moved);
      await touch("touchEnd");
      await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
      await expect(slider(page)).toHaveValue("2");
    });
  }
});

test("stepping goes on after a translator wraps the text in font elements", async ({ page, host }) => {
  await host(HATS + HATS);
  const [translated, original] = await page.locator("hats-puzzle").all();
  for (let step = 1; step <= 6; step++) {
    await ready(translated);
    await translated.evaluate((figure) => {
      const walker = document.createTreeWalker(figure.shadowRoot, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter(({ data, parentNode }) => data.trim() && parentNode instanceof HTMLElement)) {
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: `«${text.data}»` }));
      }
    });
    await expectToStep(original);
    await button(translated, "Next step").click();
    // A sentence that two steps share rightly keeps its translation.
    const untranslated = async () => (await part(translated, "caption").textContent()).replace(/[«»]/g, "");
    await expect.poll(untranslated).toBe(await part(original, "caption").textContent());
  }
});

test("a figure never scrolled to prints its picture and caption", async ({ page, host }) => {
  await host(`${TALL}<hats-puzzle prisoners="5" step="2"></hats-puzzle>`);
  const figure = page.locator("hats-puzzle");
  await page.evaluate(() => HatsAndCoins.solve({ puzzle: "hats" }));
  await frames(page);
  await expect(part(figure, "stage")).toHaveCount(0);

  // `print()` lays out the page in the same task as this event.
  const printed = await figure.evaluate((element) => {
    dispatchEvent(new Event("beforeprint"));
    return [...element.shadowRoot.querySelectorAll("svg > g > g > text")].map((text) => text.textContent).join(" ");
  });
  const pictures = figure.locator('[role="img"]');
  await expect(pictures).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(pictures).toBeVisible();

  await ready(figure);
  const spaced = (text) => text.replaceAll(/\s+/g, " ");
  expect(spaced(printed)).toContain(spaced(await part(figure, "caption").textContent()));
  await expect(pictures).toHaveCount(1);
});

test("a running figure prints dark on light, so it needs no backgrounds", async ({ page, host }) => {
  await host('<hats-puzzle theme="dark"></hats-puzzle>');
  await page.emulateMedia({ media: "print" });
  await expect(part(page, "stage")).toBeVisible();
  expect(await captionContrast(page)).toMatchObject({ dark: false });
});
