// The interface in docs/embedding-api.md.

import { describeCrate, spellings } from "../../scripts/lib/native.js";
import { button, part, ready, recordEvents, slider, slowDownDrawing, stepOf } from "./support/figure.js";
import { expect, test } from "./support/test.js";

const FIVE = '<hats-puzzle prisoners="5"><p>Fallback</p></hats-puzzle>';

test("properties and methods drive a figure, and events reach the document", async ({ page, host }) => {
  await recordEvents(page);
  await host(FIVE);
  const seen = await page.locator("hats-puzzle").evaluate(async (figure) => {
    await figure.ready;
    const log = [];
    for (const act of [() => {}, () => figure.next(), () => figure.play(), () => figure.previous()]) {
      act();
      log.push([figure.step, figure.paused]);
    }
    figure.step = "end";
    return { log, step: figure.step, stepCount: figure.stepCount, query: figure.query };
  });
  expect(seen).toEqual({
    log: [
      [0, true],
      [1, true],
      [2, false],
      [1, true],
    ],
    step: 6,
    stepCount: 7,
    query: "puzzle=hats&prisoners=5&step=6",
  });
  await expect(slider(page)).toHaveValue("6");
  await expect(page.getByText("Fallback")).toBeHidden();
  const caption = await part(page, "caption").textContent();
  await expect
    .poll(() => page.evaluate(() => window.events.slice(-2)))
    .toEqual([
      { type: "puzzle-step", detail: { step: 6, stepCount: 7, caption } },
      { type: "puzzle-end", detail: { step: 6, stepCount: 7 } },
    ]);
  for (const name of ["stage", "caption", "controls", "transcript"]) await expect(part(page, name)).toHaveCount(1);
});

test("on a slow phone, each press is drawn and told of before the next is heard", async ({ page, host }) => {
  await recordEvents(page);
  await host(FIVE);
  await ready(page.locator("hats-puzzle"));
  await slowDownDrawing(page);
  const seen = await button(page, "Next step").evaluate(async (next) => {
    const log = [];
    for (let presses = 0; presses < 3; presses++) {
      next.click();
      // Presses that have queued up come before any timer.
      for (let turns = 0; turns < 10; turns++) await null;
      log.push([next.getRootNode().querySelector("[type=range]").valueAsNumber, window.events.at(-1)?.detail.step]);
    }
    return log;
  });
  expect(seen).toEqual([1, 2, 3].map((step) => [step, step]));
});

test("a step out of range is the nearest, and one that is no number is refused", async ({ page, host }) => {
  await host(FIVE);
  const figure = page.locator("hats-puzzle");
  await ready(figure);
  const after = (step) => figure.evaluate((element, to) => Object.assign(element, { step: to }).step, step);
  expect([await after(2 ** 32 + 1), await after(-1), await after("3")]).toEqual([6, 0, 3]);
  await expect(after("three")).rejects.toThrow(/step="three"/);
  expect(await stepOf(figure)).toBe(3);
});

test("calls made before the figure is ready, or defined, are kept in order", async ({ page, host }) => {
  await host(`<div style="height: 9000px"></div>${FIVE}`, { head: "" });
  const figure = page.locator("hats-puzzle");
  await figure.evaluate(async (element) => {
    element.step = 2;
    const script = Object.assign(document.createElement("script"), { src: "hats-and-coins.js" });
    await new Promise((loaded) => document.head.appendChild(script).addEventListener("load", loaded));
    element.next();
    await element.ready;
  });
  expect(await stepOf(figure)).toBe(3);
});

test("attributes set together are read together, and later calls wait for them", async ({ page, host }) => {
  await recordEvents(page);
  await host('<hats-puzzle prisoners="3" hats="RBB"></hats-puzzle>');
  const state = await page.locator("hats-puzzle").evaluate(async (figure) => {
    await figure.ready;
    figure.setAttribute("prisoners", "8");
    figure.setAttribute("hats", "RBBRRBBR");
    figure.step = 7;
    await figure.ready;
    return [figure.step, figure.stepCount];
  });
  expect(state).toEqual([7, 10]);
  await expect.poll(() => page.evaluate(() => window.events.map(({ type }) => type))).toEqual(["puzzle-step"]);
});

test("a change of presentation keeps the step, and ordinary attributes change nothing", async ({ page, host }) => {
  await host('<hats-puzzle prisoners="5" colours="black,white" id="figure" title="A figure"></hats-puzzle>');
  const query = await page.locator("hats-puzzle").evaluate(async (figure) => {
    figure.step = 3;
    for (const [name, value] of [
      ["view", "all"],
      ["view", "all"],
      ["class", "wide"],
      ["tone", "gentle"],
      ["loop", ""],
      ["plan", ""],
    ]) {
      await figure.ready;
      figure.setAttribute(name, value);
    }
    await figure.ready;
    return figure.query;
  });
  expect(query).toBe("puzzle=hats&prisoners=5&colors=black,white&view=all&tone=gentle&loop=true&step=3");
});

test("a bad option shows and reports its message until it is mended", async ({ page, host }) => {
  await recordEvents(page);
  await host('<hats-puzzle prisoners="lots"></hats-puzzle>');
  const figure = page.locator("hats-puzzle");
  await ready(figure);
  const message = await part(page, "error").textContent();
  expect(message).toContain('prisoners="lots"');
  expect(await page.evaluate(() => window.events)).toEqual([
    { type: "puzzle-error", detail: { message, option: "prisoners", value: "lots" } },
  ]);
  await figure.evaluate((element) => element.removeAttribute("prisoners"));
  await expect(slider(page)).toHaveAttribute("max", "101");
  await expect(part(page, "error")).toBeHidden();
});

test("an element never shows the other puzzle", async ({ page, host }) => {
  await host('<hats-puzzle puzzle="coins"></hats-puzzle><hats-puzzle stacks="3"></hats-puzzle>');
  await expect(part(page, "error")).toHaveText([/^puzzle=/, /^stacks="3"/]);
});

test("a listener may drive the figure that it listens to", async ({ page, host }) => {
  await host(FIVE);
  await page.locator("hats-puzzle").evaluate((figure) => {
    figure.addEventListener("puzzle-step", ({ detail }) => detail.step < 4 && figure.next());
  });
  await button(page, "Next step").click();
  await expect(slider(page)).toHaveValue("4");
});

test("toSVG gives documents that can be inlined side by side", async ({ page, host }) => {
  await host('<hats-puzzle step="3"></hats-puzzle><div hidden id="first"></div><div id="second"></div>');
  const svg = await page.locator("hats-puzzle").evaluate((figure) => figure.ready.then(() => figure.toSVG()));
  const root = (text) => new DOMParser().parseFromString(text, "image/svg+xml").documentElement.outerHTML;
  expect(await page.evaluate(root, svg)).not.toContain("parsererror");
  expect(svg).not.toMatch(/\sid=|url\(|var\(|<style/);

  const inline = (id) => page.locator(id).evaluate((box, markup) => box.insertAdjacentHTML("beforeend", markup), svg);
  await inline("#second");
  const alone = await page.locator("#second").screenshot();
  await inline("#first");
  expect((await page.locator("#second").screenshot()).equals(alone)).toBe(true);
});

test("markup in any option stays text", async ({ page, host }) => {
  await host("");
  const markup = '"><img src=x>';
  const { shared, puzzles } = await describeCrate();
  // Any text is a language that the page does not have, so `lang` is never refused or shown.
  const names = (puzzle) => spellings([...shared, ...puzzle.options]).filter((name) => name !== "lang");
  const tags = puzzles.map((puzzle) => [`${puzzle.word}-puzzle`, names(puzzle)]);
  const found = await page.evaluate(
    async ([text, tags]) => {
      const results = {};
      for (const [tag, names] of tags) {
        for (const name of names) {
          const figure = document.createElement(tag);
          figure.setAttribute(name, text);
          document.body.replaceChildren(figure);
          await figure.ready;
          figure.step = 2;
          await new Promise(requestAnimationFrame);
          const exported = new DOMParser().parseFromString(figure.toSVG(), "image/svg+xml");
          const injected = figure.shadowRoot.querySelector("img") ?? exported.querySelector("img, parsererror");
          results[`${tag} ${name}`] = !injected && figure.shadowRoot.textContent.includes("<img src=x>");
        }
      }
      return results;
    },
    [markup, tags],
  );
  expect(found).toMatchObject({ "hats-puzzle label": true, "coins-puzzle unit": true });
  expect(Object.keys(found).filter((key) => !found[key])).toEqual([]);
});
