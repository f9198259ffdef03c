// An author publishes what they previewed.

import sharp from "sharp";
import { ANY_FIGURE, button, captionContrast, part, ready } from "../support/figure.js";
import { download, embedCode, field, openShare, press, query } from "../support/share.js";
import { openApp, unfold } from "../support/site.js";
import { expect, test } from "../support/test.js";

test.use({ reducedMotion: "reduce" });

const LAYERS = ["scenery", "bubbles", "overview", "working", "caption", "frame"];
const PUZZLES = ["hats&prisoners=5", "coins", "hats", "balance", "bits", "silence"].map((it) => `puzzle=${it}`);
const BARE = `${PUZZLES[0]}&step=2&controls=none&hide=${LAYERS}`;

/** `SHARE_SEED` and `SHARE_CHOICES` vary the run. */
function* randomChoices() {
  let state = Number(process.env.SHARE_SEED ?? 1);
  const below = (limit) => {
    state = (state * 48271) % 2147483647;
    return (state >> 8) % limit;
  };
  for (let index = 0; index < Number(process.env.SHARE_CHOICES ?? PUZZLES.length); index++) {
    const [hide, controls] = [LAYERS.filter(() => below(2)), ["full", "steps", "none"][below(3)]];
    const width = [390, 1280][below(2)];
    yield [`${PUZZLES[index % PUZZLES.length]}&step=${1 + below(3)}&controls=${controls}&hide=${hide}`, width];
  }
}

/** What a reader sees of a figure, apart from its size. */
const looksOf = (scope) =>
  scope.locator(".puzzle:not(.ahead)").evaluate((figure) => {
    const seen = (selector) =>
      [...figure.querySelectorAll(selector)].filter(
        (it) => it.checkVisibility({ visibilityProperty: true }) && it.getBoundingClientRect().height > 1,
      );
    return {
      paper: getComputedStyle(figure).backgroundColor,
      words: seen("[part=caption], .quantities").map((it) => it.textContent),
      controls: seen("button, input").map((it) => it.ariaLabel),
      pictures: seen(".picture > svg").map((it) => [it.getAttribute("viewBox"), it.textContent]),
    };
  });

const sizeOf = (scope) =>
  scope.locator(".puzzle:not(.ahead)").evaluate((figure) => {
    const [box, picture] = [figure, figure.querySelector(".stage > svg")].map((it) => it.getBoundingClientRect());
    return [box.width, box.height, picture.width, picture.height].map(Math.round);
  });

/** A post whose theme scales its pictures, as most do. */
const post = (code, width) =>
  `<style>body { margin: 0; font: 16px / 1.5 sans-serif } svg { max-width: 100%; height: auto }</style>
  <main style="width: ${width}px">${code}<p id="after">After</p></main>`;

for (const [options, width] of [[BARE, 1280], ...randomChoices()]) {
  test(`script, iframe and file are what the preview showed, at ${width} px for ${options}`, async ({
    page,
    context,
    site,
  }) => {
    await page.setViewportSize({ width, height: 900 });
    const [panel, pasted] = [await openShare(page, options, "Embed"), await context.newPage()];
    const open = (html) => pasted.goto(site.put("post.html", html, { "content-security-policy": "" }));
    await pasted.setViewportSize({ width, height: 900 });

    for (const [kind, scope] of Object.entries({ Script: pasted, Iframe: pasted.frameLocator("iframe") })) {
      await press(panel, kind);
      const column = (await panel.locator(".puzzle").boundingBox()).width;
      await open(`<!doctype html><meta charset="utf-8">${post(await field(panel, "Embed code").inputValue(), column)}`);
      await expect(async () => {
        expect(await looksOf(scope), kind).toEqual(await looksOf(panel));
        // A frame's width is a whole number of pixels, and the preview's need not be.
        expect(await sizeOf(scope), kind).toEqual((await sizeOf(panel)).map((side) => expect.closeTo(side, -0.5)));
      }).toPass({ timeout: 15_000 });
    }

    // A file fills its window, so that is given the preview's size.
    await press(panel, "Files");
    await open((await download(panel, "Download web page")).content);
    await ready(pasted.locator(ANY_FIGURE));
    const [wanted, got] = [await sizeOf(panel), await sizeOf(pasted)];
    await pasted.setViewportSize({ width: width + wanted[0] - got[0], height: 900 + wanted[1] - got[1] });
    const withoutLayout = ({ pictures, ...rest }) => ({ ...rest, pictures: pictures.length });
    await expect.poll(async () => withoutLayout(await looksOf(pasted))).toEqual(withoutLayout(await looksOf(panel)));
  });
}

test("a bare drawing's fallback is about as high as the drawing", async ({ page, host }) => {
  const fallback = (await embedCode(page, BARE)).replace(/<script.*script>/, "");
  await host(post(fallback, 720), { head: "" });
  const before = (await page.locator("#after").boundingBox()).y;
  await page.addScriptTag({ url: "hats-watch.js" });
  await ready(page.locator("hats-puzzle"));
  expect((await page.locator("hats-puzzle").boundingBox()).height).toBe(172);
  expect(Math.abs((await page.locator("#after").boundingBox()).y - before)).toBeLessThan(20);
});

test("without its frame, an iframe, a PNG and an SVG have no paper, even in dark mode", async ({ page, host }) => {
  const corner = async (image) => [...(await sharp(image).ensureAlpha().raw().toBuffer()).subarray(0, 4)];
  const panel = await openShare(page, BARE, "Picture");
  for (const name of ["Download PNG", "Download SVG"]) {
    expect((await corner((await download(panel, name)).content))[3], name).toBe(0);
  }
  await press(panel, "Embed", "Iframe");
  await host(`<body style="background: #def">${await field(panel, "Embed code").inputValue()}`, { head: "" });
  await expect(part(page.frameLocator("iframe"), "stage")).toBeVisible();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    expect(await corner(await page.locator("iframe").screenshot()), colorScheme).toEqual([0xdd, 0xee, 0xff, 255]);
  }
});

test("without its frame, a figure in the opposite theme can still be read", async ({ page, host }) => {
  await host(`<div id="a"><hats-puzzle hide="frame" theme="dark"></hats-puzzle></div>
    <div id="b" style="background: #111"><hats-puzzle hide="frame" theme="light"></hats-puzzle></div>`);
  for (const scope of [page.locator("#a"), page.locator("#b")]) {
    await expect(scope.locator(".puzzle")).not.toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
    expect((await captionContrast(scope)).ratio).toBeGreaterThan(7);
  }
});

test("on a phone, a long caption harms no other step, and a long word wraps", async ({ page, host }) => {
  const plain = { puzzle: "hats", prisoners: 5, label: "W".repeat(70) };
  const long = await embedCode(page, query({ ...plain, captions: `2: ${"Far too many words. ".repeat(40)}` }));
  const short = await embedCode(page, query(plain));
  const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  await page.setViewportSize({ width: 390, height: 664 });
  await host(short.replace(/<script.*script>/, ""), { head: "" });
  expect(await overflow()).toBe(0);

  for (const strip of [(code) => code, (code) => code.replace(/<svg.*<\/a><\/div>/s, "").replace(/label="W+"/, "")]) {
    const sizes = [];
    for (const code of [short, long]) {
      await host(strip(code), { head: "" });
      await ready(page.locator("hats-puzzle"));
      sizes.push(await sizeOf(page));
    }
    expect(sizes[1]).toEqual(sizes[0]);
    await page.locator("hats-puzzle").evaluate((figure) => Reflect.set(figure, "step", 2));
    await expect(page.locator("slot.caption")).toBeVisible();
    await expect(button(page, "Next step")).toBeInViewport({ ratio: 1 });
    expect(await overflow()).toBe(0);
  }
});

test("Share pauses the story, and keeps its choices and each caption's step", async ({ page }) => {
  await openApp(page, `index.html?${PUZZLES[0]}&loop&captions=end:+Home`);
  const [main, panel] = [page.getByRole("main"), page.getByRole("dialog")];
  await expect(main.getByRole("button", { name: /^Copy/ })).toHaveText(["Copy link"]);
  await press(main, "Play", "Share");
  await expect(page.locator(".sandbox-figure .play")).toHaveAttribute("aria-label", "Play");

  await press(panel, "Alone, for pupils", "Embed", "Link", "Some steps");
  await field(panel, "To step").fill("2");
  await expect(field(panel, "Link")).toHaveValue(/embed\.html.*captions=6%3A\+Home.*to=2#alone$/);
  await press(panel, "GIF", "Next step", "Next step");
  await expect(part(panel, "caption").first()).toContainText(/No\.\s2/);
  await expect(field(panel, "Alt text")).not.toHaveValue(/Home/);
});

test("the sandbox numbers the steps for captions, and speaks of what is typed", async ({ page }) => {
  await openApp(page, "index.html?puzzle=coins");
  await unfold(page);
  await press(page, "Show the step after");
  await expect(page.getByText("Showing step 1 of 4")).toBeVisible();
  await field(page, "Your own captions").fill("9: Mine");
  await expect(page.getByText("A caption is for step 9, but the last step is 4.")).toBeVisible();
  await field(page, "Stacks").fill("20 bottles");
  await expect(field(page, "Bottles")).toBeFocused();
});

test("an element warns its author of a caption for a step that it lacks", async ({ page, host }) => {
  const warned = page.waitForEvent("console", (message) => message.type() === "warning");
  await host('<hats-puzzle prisoners="5"><p data-step="2">In 1999</p><p data-step="9">Lost</p></hats-puzzle>');
  expect((await warned).text()).toContain("A caption is for step 9, but the last step is 6.");
});
