import { button, part, ready, recordEvents, watchWork } from "../support/figure.js";
import { expect, test } from "../support/test.js";

const FALLBACK =
  '<img src="icon.svg" alt="Five prisoners" width="720" height="480"><p>Who lives? <a href="index.html">Open</a></p>';
const FIGURE = `<hats-puzzle prisoners="5">${FALLBACK}</hats-puzzle>`;
const NOTICE = "could not run";

async function expectFallback(figure) {
  await expect(figure.getByRole("img", { name: "Five prisoners" })).toBeVisible();
  await expect(figure.getByText("Who lives?")).toBeVisible();
  await expect(figure.getByRole("link", { name: "Open" })).toBeVisible();
  await expect(part(figure, "stage")).toHaveCount(0);
}

test("without the script, as in a feed reader, the fallback shows", async ({ page, host }) => {
  await host(FIGURE, { head: "" });
  await expectFallback(page.locator("hats-puzzle"));
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the fallback shows, and the iframe says why it is empty", async ({ page, host }) => {
    await host(FIGURE);
    await expectFallback(page.locator("hats-puzzle"));
    await page.goto("embed.html?puzzle=hats");
    await expect(page.locator("noscript p")).toBeVisible();
    await expect(page.getByRole("link")).toBeVisible();
  });
});

test("without WebAssembly, the fallback or a notice shows and promises settle", async ({ page, host, problems }) => {
  problems.allow(/Hats & Coins stopped/);
  await page.addInitScript(() => delete window.WebAssembly);
  await recordEvents(page);
  await host(`${FIGURE}<coins-puzzle> </coins-puzzle>`);
  await ready(page.locator("hats-puzzle"));
  await expectFallback(page.locator("hats-puzzle"));
  await expect(page.locator("coins-puzzle").getByText(NOTICE)).toBeVisible();
  expect(await page.evaluate(() => window.events.map(({ type }) => type))).toEqual(["puzzle-error", "puzzle-error"]);
  await expect(page.evaluate(() => HatsAndCoins.solve({ puzzle: "hats" }))).rejects.toThrow(NOTICE);

  await page.goto("embed.html?puzzle=hats");
  await expect(page.getByText(NOTICE)).toBeVisible();
});

test("where a policy forbids wasm, the fallback shows", async ({ page, host, problems }) => {
  problems.allow(/Hats & Coins stopped|Violated script-src/);
  await host(FIGURE, { policy: "default-src 'self'" });
  await ready(page.locator("hats-puzzle"));
  await expectFallback(page.locator("hats-puzzle"));
});

test("a panic in one figure says why, and brings back every fallback", async ({ page, host, problems }) => {
  problems.allow(/Hats & Coins stopped|unreachable|panicked at/);
  const said = page.waitForEvent("console", (message) => message.text().includes("panicked at"));
  await host(FIGURE + FIGURE);
  const figures = await page.locator("hats-puzzle").all();
  for (const figure of figures) await ready(figure);
  await expect(figures[0].getByText("Who lives?")).toBeHidden();

  // Yew panics if it cannot set an attribute.
  await figures[0].evaluate((figure) => {
    figure.shadowRoot.querySelector("input[type=range]").setAttribute = () => {
      throw new Error("Broken by the test");
    };
  });
  await button(figures[0], "Next step").click();
  for (const figure of figures) await expectFallback(figure);
  expect((await said).text()).toMatch(/attributes\.rs:\d+.*invalid attribute key.*Broken by the test/s);

  await page.evaluate(() => document.body.append(document.createElement("coins-puzzle")));
  await expect(page.locator("coins-puzzle").getByText(NOTICE)).toBeVisible();
  await figures[1].evaluate((figure) => figure.next());
});

test.describe("a trap brings back every fallback, and solve rejects", () => {
  test.beforeEach(async ({ page, host, problems }) => {
    problems.allow(/Hats & Coins stopped|unreachable|call stack/);
    await watchWork(page);
    await host(FIGURE + FIGURE);
    for (const figure of await page.locator("hats-puzzle").all()) await ready(figure);
  });

  async function expectStopped(page) {
    for (const figure of await page.locator("hats-puzzle").all()) await expectFallback(figure);
    await expect(page.evaluate(() => HatsAndCoins.solve({ puzzle: "hats" }))).rejects.toThrow(NOTICE);
  }

  /** Makes the stack overflow when the wasm next reads the clock or asks for a frame. */
  const prepareOverflow = (page) =>
    page.evaluate(() => {
      const endless = () => endless() + 1;
      performance.now = endless;
      window.requestAnimationFrame = endless;
    });

  test("when the stack overflows in a call", async ({ page }) => {
    await prepareOverflow(page);
    await expect(page.evaluate(() => HatsAndCoins.solve({ puzzle: "hats" }))).rejects.toThrow(NOTICE);
    await expectStopped(page);
  });

  test("when it overflows after a press", async ({ page }) => {
    await prepareOverflow(page);
    await button(page.locator("hats-puzzle").first(), "Next step").dispatchEvent("click");
    await expectStopped(page);
  });

  test("when it overflows in a frame callback", async ({ page }) => {
    await page.evaluate(() => document.querySelector("hats-puzzle").play());
    await prepareOverflow(page);
    await expectStopped(page);
  });

  test("when memory runs out while solving", async ({ page }) => {
    const solving = page.evaluate(() => {
      const [memory] = window.memories;
      const [MOST_PAGES, PAGE_BYTES] = [65536, 65536];
      memory.grow(MOST_PAGES - memory.buffer.byteLength / PAGE_BYTES);
      return HatsAndCoins.solve({ puzzle: "coins", stacks: 1000, "fake-count": 2 });
    });
    await expect(solving).rejects.toThrow(NOTICE);
    await expectStopped(page);
  });
});
