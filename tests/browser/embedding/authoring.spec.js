// An author's own captions and layers, in their page.

import { expectAccessible } from "../support/axe.js";
import { button, part, ready, recordEvents } from "../support/figure.js";
import { expect, test } from "../support/test.js";

test.use({ reducedMotion: "reduce" });

const ALL_LAYERS = "scenery,bubbles,overview,working,caption,frame";
const figureOf = (page) => page.locator("hats-puzzle");
const heightOf = async (page) => (await figureOf(page).boundingBox()).height;

const CAPTIONED = `<style>.loud { color: rgb(200, 0, 0); font-size: 30px }</style>
<hats-puzzle prisoners="5" style="width: 358px">
  <p data-step="0">Five <a href="#friends">friends</a>.</p>
  <div data-step="2–3"><p class="loud">Listen</p><p>hard,</p><p>and then</p><p>count</p><p>again.</p></div>
  <p data-step="end">Home.</p>
</hats-puzzle>`;

test("a child with data-step is the caption at its steps, in the page's own styles", async ({ page, host }) => {
  await recordEvents(page);
  await host(CAPTIONED);
  await ready(figureOf(page));
  const visible = () => page.locator("[data-step]:visible").evaluateAll((all) => all.map((it) => it.dataset.step));
  expect(await visible()).toEqual(["0"]);
  await page.getByRole("link", { name: "friends" }).click();
  await expect(page).toHaveURL(/#friends$/);

  await button(page, "Next step").click();
  await expect(page.getByText("The plan: No. 1 calls").first()).toBeVisible();
  expect(await visible()).toEqual([]);
  await button(page, "Next step").click();
  await expect(page.locator(".loud")).toHaveCSS("color", "rgb(200, 0, 0)");
  await expect.poll(visible).toEqual(["2–3"]);
  expect((await page.evaluate(() => window.events)).at(-1).detail.caption).toBe("Listen hard, and then count again.");
  await expectAccessible(page);
});

test("a figure keeps one height under its author's captions", async ({ page, host }) => {
  await host(CAPTIONED);
  await ready(figureOf(page));
  const heights = new Set();
  for (let step = 0; step <= 6; step++) {
    await figureOf(page).evaluate((figure, to) => Reflect.set(figure, "step", to), step);
    await expect(page.getByRole("slider")).toHaveValue(String(step));
    heights.add(await heightOf(page));
  }
  expect(heights.size).toBe(1);
});

test("captions follow the page's edits, and are the fallback when the figure cannot run", async ({ page, host }) => {
  await host(CAPTIONED);
  await ready(figureOf(page));
  await button(page, "Next step").click();
  await page.locator("[data-step='0']").evaluate((first) => first.remove());
  await page.locator("[data-step=end]").evaluate((last) => Object.assign(last.dataset, { step: "1" }));
  await expect(page.locator("[data-step]:visible")).toHaveText("Home.");

  await host(CAPTIONED, { head: "" });
  await expect(page.locator("[data-step]:visible")).toHaveCount(3);
});

test("five bare prisoners fit in 300 by 160, and screen readers still get the words", async ({ page, host }) => {
  await host(
    `<hats-puzzle prisoners="5" step="2" controls="none" hide="${ALL_LAYERS}" style="width: 300px"></hats-puzzle>`,
  );
  await ready(figureOf(page));
  expect(await heightOf(page)).toBeLessThanOrEqual(160);
  await expect(figureOf(page)).toMatchAriaSnapshot("- paragraph: /No.\\s2 goes free/");
});

test("with its controls, a figure without words takes under 45% of a phone's screen", async ({ page, host }) => {
  await host('<hats-puzzle hide="bubbles overview working caption" style="width: 358px"></hats-puzzle>');
  await ready(figureOf(page));
  expect(await heightOf(page)).toBeLessThan(0.45 * 664);
});

test("without words, a wide box is all picture", async ({ page, host }) => {
  await host('<hats-puzzle controls="none" style="width: 700px; height: 280px"></hats-puzzle>');
  await expect(page.locator(".puzzle")).toHaveAttribute("data-fit", "beside");
  await figureOf(page).evaluate((figure) => figure.setAttribute("hide", "caption, working"));
  await expect.poll(async () => (await part(page, "stage").boundingBox()).width).toBe(700);
});

test("without scenery and frame, a figure takes the page's colours", async ({ page, host }) => {
  await host(
    `<style>body { background: #123; color: rgb(200, 220, 180) }</style><hats-puzzle hide="scenery frame"></hats-puzzle>`,
  );
  await expect(part(page, "caption")).toHaveCSS("color", "rgb(200, 220, 180)");
  for (const selector of [".puzzle", ".stage", ".overview"]) {
    await expect(page.locator(selector)).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  }
});

test("a figure that starts in sight keeps no room for a hidden layer", async ({ page, host }) => {
  const height = async (layers) => {
    await host(`<hats-puzzle prisoners="5" ${layers} style="width: 384px"></hats-puzzle>`);
    await ready(figureOf(page));
    return (await figureOf(page).boundingBox()).height;
  };
  const whole = await height("");
  for (const layer of ["scenery", "bubbles"]) expect(await height(`hide="${layer}"`), layer).toBeLessThan(whole - 40);
});
