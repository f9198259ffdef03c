// Ways to work and watch a figure. `scope` is a page, a frame or a locator.

import { readdirSync } from "node:fs";
import { expect } from "@playwright/test";

/** A selector for the element of any puzzle. */
export const ANY_FIGURE = readdirSync(new URL("../../../src/puzzles", import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => `${name}-puzzle`)
  .join(", ");

export const part = (scope, name) => scope.locator(`[part~="${name}"]`);
export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const slider = (scope) => scope.getByRole("slider", { name: "Step" });
export const coinsFrom = (scope, stack) =>
  scope.getByRole("textbox", { name: `Coins from stack ${stack}`, exact: true });
export const typedRule = (scope) => scope.getByRole("textbox", { name: "Or type it" });

/** Waits for an element's figure, which starts it. */
export const ready = (element) => element.evaluate((figure) => figure.ready);
export const stepOf = (element) => element.evaluate((figure) => figure.step);

/** Checks that a press of Next takes the figure one step on, and changes its words. */
export async function expectToStep(scope) {
  const step = Number(await slider(scope).inputValue());
  const caption = await part(scope, "caption").textContent();
  await button(scope, "Next step").click();
  await expect(slider(scope)).toHaveValue(String(step + 1));
  await expect(part(scope, "caption")).not.toHaveText(caption);
}

/** On a phone, a game keeps its fields and numbered buttons until they are asked for. */
export const showKeys = (scope) => button(scope, "Keyboard").click();

/** Types the counts of coins to take, from stack 1 on. */
export async function loadPan(scope, counts) {
  for (const [index, count] of counts.entries()) await coinsFrom(scope, index + 1).fill(String(count));
}

/** Ends a double click on a control, wherever the first click has moved it to. */
export async function secondClick(control) {
  await control.hover();
  await control.page().mouse.down({ clickCount: 2 });
  await control.page().mouse.up({ clickCount: 2 });
}

/** Lets the page paint some frames. */
export const frames = (page, count = 3) =>
  page.evaluate(async (left) => {
    for (; left > 0; left--) await new Promise(globalThis.unwatchedFrame ?? requestAnimationFrame);
  }, count);

/** Keeps every figure event that reaches the document in `window.events`. */
export const recordEvents = (page) =>
  page.addInitScript(() => {
    window.events = [];
    for (const name of ["puzzle-step", "puzzle-end", "puzzle-answer", "puzzle-error"]) {
      document.addEventListener(name, ({ type, detail }) => window.events.push({ type, detail }));
    }
  });

/** Keeps each script's wasm memory in `window.memories`, and counts requests for timers and frames in `window.wakeUps`. */
export const watchWork = (page) =>
  page.addInitScript(() => {
    Object.assign(window, { memories: [], wakeUps: 0, unwatchedFrame: requestAnimationFrame.bind(window) });
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (response, imports) => {
      const result = await instantiate(response, imports);
      const memory = Object.values(result.instance.exports).find((it) => it instanceof WebAssembly.Memory);
      window.memories.push(memory);
      return result;
    };
    for (const name of ["setTimeout", "setInterval", "requestAnimationFrame", "requestIdleCallback"]) {
      const original = window[name];
      window[name] = (...given) => {
        window.wakeUps += name === "setInterval" ? Infinity : 1;
        return original(...given);
      };
    }
  });

/** While `window.slow` is set, each look at the clock takes a second, so long work is left over on any machine. */
export const installSlowClock = (page) =>
  page.addInitScript(() => {
    const now = performance.now.bind(performance);
    let lost = 0;
    performance.now = () => {
      if (window.slow) lost += 1000;
      return now() + lost;
    };
  });

/** From now on, each piece of drawing seems to Yew to take more than a frame, as on a slow phone. */
export const slowDownDrawing = (page) =>
  page.evaluate(() => {
    let now = Date.now();
    Date.now = () => (now += 20);
  });

/** Keeps the wasm from starting until the page's `release()` is called. */
export function holdWasm() {
  const instantiate = WebAssembly.instantiateStreaming;
  const released = new Promise((release) => Object.assign(window, { release }));
  WebAssembly.instantiateStreaming = (...given) => released.then(() => instantiate(...given));
}

export const wasmBytes = (page) => page.evaluate(() => window.memories[0].buffer.byteLength);

/** Checks that the page comes to rest: 30 frames with no timer, frame request or animation. Needs `watchWork`. */
export async function expectIdle(page) {
  const work = async () => {
    await page.evaluate(() => Object.assign(window, { wakeUps: Number.isFinite(window.wakeUps) ? 0 : Infinity }));
    await frames(page, 30);
    return page.evaluate(() => {
      const roots = [...document.querySelectorAll("*")].flatMap((element) => element.shadowRoot ?? []);
      const animations = [document, ...roots].flatMap((root) => root.getAnimations());
      return window.wakeUps + animations.filter(({ playState }) => playState === "running").length;
    });
  };
  await expect.poll(work).toBe(0);
}

/** The WCAG contrast of a figure's caption on its paper, and whether that paper is dark. */
export const captionContrast = (scope) =>
  part(scope, "caption").evaluate((caption) => {
    const luminance = (colour) => {
      const linear = (value) => (value / 255 <= 0.04045 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4);
      const [red, green, blue] = colour.match(/[\d.]+/g).map(linear);
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    };
    const ink = luminance(getComputedStyle(caption).color);
    const paper = luminance(getComputedStyle(caption.closest(".puzzle")).backgroundColor);
    return { ratio: (Math.max(ink, paper) + 0.05) / (Math.min(ink, paper) + 0.05), dark: paper < ink };
  });

/** Two quick taps in one place are a double tap, and "Play again" ignores the second. */
export const pauseBetweenTaps = (page) => page.waitForTimeout(700);
