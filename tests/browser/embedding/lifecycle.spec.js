import {
  button,
  expectIdle,
  expectToStep,
  frames,
  part,
  ready,
  slider,
  stepOf,
  wasmBytes,
  watchWork,
} from "../support/figure.js";
import { expect, SCRIPT, test } from "../support/test.js";

const HATS = '<hats-puzzle prisoners="5"></hats-puzzle>';
const PLAYING = '<hats-puzzle autoplay loop speed="8"></hats-puzzle>';
const instances = (page) => page.evaluate(() => window.memories.length);

async function expectToAdvance(figure) {
  const step = await stepOf(figure);
  await expect.poll(() => stepOf(figure)).not.toBe(step);
}

test.beforeEach(({ page }) => watchWork(page));

test("pasted three times, the script makes one instance and independent figures", async ({ page, host }) => {
  const blocking = '<script src="hats-and-coins.js"></script>';
  await host(`${blocking}${HATS}${SCRIPT}${HATS}${blocking}`, { head: "" });
  const [first, second] = await page.locator("hats-puzzle").all();
  await expectToStep(first);
  await expect(slider(second)).toHaveValue("0");
  expect(await instances(page)).toBe(1);
});

test("a script injected late starts the figures that are there", async ({ page, host }) => {
  await host(HATS, { head: "" });
  await page.addScriptTag({ url: "hats-and-coins.js" });
  await expectToStep(page);
});

test("figures start after client-side navigation and createElement", async ({ page, host }) => {
  await host(HATS);
  await expectToStep(page);
  await page.evaluate(() => {
    history.pushState(null, "", "?next");
    document.body.innerHTML = '<hats-puzzle prisoners="3"></hats-puzzle>';
    document.body.append(Object.assign(document.createElement("coins-puzzle"), { step: 1 }));
  });
  await expectToStep(page.locator("hats-puzzle"));
  await expect(slider(page.locator("coins-puzzle"))).toHaveValue("1");
});

test("a figure keeps its step when moved, or put back later", async ({ page, host }) => {
  await host(`${HATS}<aside></aside>`);
  await expectToStep(page);
  const figure = await page.locator("hats-puzzle").elementHandle();
  await figure.evaluate((element) => document.querySelector("aside").append(element));
  await expectToStep(page);
  await figure.evaluate((element) => element.remove());
  await frames(page);
  await figure.evaluate((element) => document.body.append(element));
  await expect(slider(page)).toHaveValue("2");
  await expectToStep(page);
});

test("after 200 figures come and go, timers stop and memory is level", async ({ page, host }) => {
  await host("");
  const churn = (count) =>
    page.evaluate(async (left) => {
      window.gone ??= [];
      for (; left > 0; left--) {
        const figure = document.body.appendChild(document.createElement("hats-puzzle"));
        window.gone.push(new WeakRef(figure));
        figure.play();
        await figure.ready;
        await new Promise(requestAnimationFrame);
        figure.remove();
      }
    }, count);
  await churn(40);
  const early = await wasmBytes(page);
  await churn(160);
  await expectIdle(page);
  expect(await wasmBytes(page)).toBeLessThanOrEqual(early + 65_536);
  const kept = async () => {
    await page.requestGC();
    return page.evaluate(() => window.gone.filter((reference) => reference.deref()).length);
  };
  // The browser itself may hold on to the last one or two.
  await expect.poll(kept).toBeLessThan(3);
});

test("a figure that follows 20 playing ones asks for each frame only once", async ({ page, host }) => {
  await host("");
  const asked = await page.evaluate(async (markup) => {
    for (let count = 0; count <= 20; count++) {
      document.body.replaceChildren();
      await null;
      document.body.innerHTML = markup;
      await document.body.firstChild.ready;
      await new Promise(requestAnimationFrame);
    }
    window.wakeUps = 0;
    for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
    return window.wakeUps - 5;
  }, PLAYING);
  expect(asked).toBe(5);
});

test("20 figures load the wasm once, start only near the viewport, and rest", async ({ page, host }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await host("<hats-puzzle></hats-puzzle><coins-puzzle></coins-puzzle>".repeat(10));
  const figures = page.locator("hats-puzzle, coins-puzzle");
  await expect(part(figures.first(), "stage")).toBeVisible();
  await expectIdle(page);
  expect(await part(page, "stage").count()).toBeLessThanOrEqual(5);

  await figures.last().scrollIntoViewIfNeeded();
  await expectToStep(figures.last());
  await expect(part(figures.nth(9), "stage")).toHaveCount(0);
  await ready(figures.nth(9));
  await expect(part(figures.nth(9), "stage")).toHaveCount(1);
  await expectIdle(page);
  expect(await instances(page)).toBe(1);
  expect(requests.filter((url) => !/host\.html|favicon/.test(url))).toEqual([
    expect.stringContaining("hats-and-coins.js"),
  ]);
});

test("a playing figure does no work while off screen", async ({ page, host }) => {
  await host(`${PLAYING}<div style="height: 5000px"></div>`);
  const figure = page.locator("hats-puzzle");
  await expect(button(page, "Pause")).toBeVisible();
  await expectToAdvance(figure);
  await page.evaluate(() => scrollTo(0, 4000));
  await expectIdle(page);
  await page.evaluate(() => scrollTo(0, 0));
  await expectToAdvance(figure);
});

test("in a hidden tab a playing figure does no work, and afterwards skips nothing", async ({ page, host }) => {
  await page.clock.install();
  await host("<hats-puzzle></hats-puzzle>");
  await button(page, "Play").click();
  // A headless tab is never hidden, so do as the browser does: hold back its frames while timers run.
  await page.evaluate(() => {
    window.held = { frame: requestAnimationFrame, callbacks: [] };
    window.requestAnimationFrame = (callback) => window.held.callbacks.push(callback);
  });
  await expect.poll(() => page.evaluate(() => window.held.callbacks.length)).toBe(1);
  const [picture, step] = [await part(page, "stage").innerHTML(), await stepOf(page.locator("hats-puzzle"))];
  await page.clock.runFor(600_000);
  expect(await part(page, "stage").innerHTML()).toBe(picture);

  await page.evaluate(() => {
    window.requestAnimationFrame = window.held.frame;
    window.held.callbacks.map(requestAnimationFrame);
  });
  await expect.poll(() => part(page, "stage").innerHTML()).not.toBe(picture);
  expect(await stepOf(page.locator("hats-puzzle"))).toBeLessThanOrEqual(step + 1);
});
