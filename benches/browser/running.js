// What a figure costs once it runs.

import { wasmBytes } from "../../tests/browser/support/figure.js";
import { quantile } from "./lab.js";

const SIZES = [10, 100, 1000, 10_000];
const twenty = (options) => `<hats-puzzle ${options}></hats-puzzle><coins-puzzle ${options}></coins-puzzle>`.repeat(10);

const spoken = (tag, opening) =>
  `${opening} lang="${tag}"><script src="lang/${tag}.js"></script></${opening.match(/[\w-]+/)[0]}>`;

const FIGURES = Object.fromEntries([
  ...SIZES.map((size) => [`${size} prisoners`, `<hats-puzzle loop prisoners="${size}"></hats-puzzle>`]),
  ...SIZES.map((size) => [`${size} stacks`, `<coins-puzzle loop stacks="${size}"></coins-puzzle>`]),
  ...[12, 40, 365].map((size) => [`${size} on a balance`, `<balance-puzzle loop coins="${size}"></balance-puzzle>`]),
  ["4 bits", "<bits-puzzle loop></bits-puzzle>"],
  ["26 bits", `<bits-puzzle loop bits="${"1101".repeat(6)}01"></bits-puzzle>`],
  ["25 bits in a grid", `<bits-puzzle loop plan="grid" bits="${"11010".repeat(5)}"></bits-puzzle>`],
  ...[3, 6, 10].map((size) => [`${size} in silence`, `<silence-puzzle loop people="${size}"></silence-puzzle>`]),
  ...["zh", "ar"].flatMap((tag) => [
    [`137 prisoners, ${tag}`, spoken(tag, '<hats-puzzle loop prisoners="137"')],
    [`23 stacks, ${tag}`, spoken(tag, '<coins-puzzle loop stacks="23"')],
  ]),
  [
    "10000 stacks, one by one",
    '<coins-puzzle loop stacks="10000" plan="one-by-one" fake-stacks="9999"></coins-puzzle>',
  ],
]);

/** Runs in the page: the time from each command until the DOM has changed and been laid out. */
async function timeCommands(figure) {
  const rest = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  async function time(command) {
    await rest();
    const changed = new Promise((done) => {
      const observer = new MutationObserver(() => done(observer.disconnect()));
      observer.observe(figure.shadowRoot, { subtree: true, childList: true, attributes: true, characterData: true });
    });
    const start = performance.now();
    command();
    await changed;
    figure.getBoundingClientRect();
    return performance.now() - start;
  }
  const [stepping, jumping] = [[], []];
  for (let sample = 1; sample <= 30; sample++) {
    // Scattered over the story, never the last step and never where it stands.
    const scattered = Math.floor(((sample * 0.618) % 1) * (figure.stepCount - 1));
    const step = scattered === figure.step ? scattered - 1 : scattered;
    jumping.push(await time(() => Object.assign(figure, { step: step < 0 ? 1 : step })));
    stepping.push(await time(() => figure.next()));
    figure.pause();
  }
  return { stepping, jumping };
}

export async function* steps({ median, show }) {
  for (const [name, body] of Object.entries(FIGURES)) {
    const figures = await median(async (page) => {
      await show(page, body);
      const { stepping, jumping } = await page.locator("body > *").evaluate(timeCommands);
      return {
        "step, ms": quantile(stepping, 0.5),
        "step, 95th percentile": quantile(stepping, 0.95),
        "jump, ms": quantile(jumping, 0.5),
        "jump, 95th percentile": quantile(jumping, 0.95),
      };
    });
    yield { figure: name, ...figures };
  }
}

/** Runs in the page: the gaps between frames over five seconds of play. */
async function timeFrames(figure) {
  figure.step = Math.min(5, Math.floor(figure.stepCount / 4));
  figure.play();
  const times = [await new Promise(requestAnimationFrame)];
  while (times.at(-1) - times[0] < 5000) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, index) => time - times[index]);
}

export async function* play({ median, show }) {
  const LATE_MILLISECONDS = 1.5 * (1000 / 60);
  const names = ["10 prisoners", "100 prisoners", "10000 prisoners", "10 stacks", "10000 stacks"];
  for (const name of [
    ...names,
    "12 on a balance",
    "40 on a balance",
    "365 on a balance",
    "26 bits",
    "25 bits in a grid",
    "3 in silence",
    "10 in silence",
    "137 prisoners, zh",
    "137 prisoners, ar",
  ]) {
    const figures = await median(async (page) => {
      await show(page, FIGURES[name]);
      const gaps = await page.locator("body > *").evaluate(timeFrames);
      const onTime = gaps.filter((gap) => gap < LATE_MILLISECONDS).length;
      return { "frames on time, %": (100 * onTime) / gaps.length, "longest frame, ms": Math.max(...gaps) };
    });
    yield { figure: name, ...figures };
  }
}

export async function* idle({ median, show }) {
  const figures = await median(async (page, devtools) => {
    await show(page, twenty(""));
    await page.waitForTimeout(2000);
    await devtools.send("Performance.enable");
    const read = async () => {
      const { metrics } = await devtools.send("Performance.getMetrics");
      return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    };
    const before = await read();
    await page.waitForTimeout(5000);
    const after = await read();
    const spent = (name) => 1000 * (after[name] - before[name]);
    return {
      "script, ms": spent("ScriptDuration"),
      "layout, ms": spent("LayoutDuration"),
      "all tasks, ms": spent("TaskDuration"),
    };
  });
  yield { page: "20 paused figures, over 5 s", ...figures };
}

/** Wasm memory with 20 figures, then after each of six spells in which another few of them play. */
async function* memoryWhilePlaying({ once, show }, seconds) {
  yield* await once(async (page) => {
    await show(page, twenty('autoplay loop speed="4"'));
    const rows = [];
    for (let spell = 0; spell <= 6; spell++) {
      rows.push({ "seconds of play": (spell * seconds) / 6, "wasm memory, MB": (await wasmBytes(page)) / 1e6 });
      await page
        .locator("body > *")
        .nth(spell * 3)
        .evaluate((figure) => figure.scrollIntoView());
      if (spell < 6) await page.waitForTimeout((1000 * seconds) / 6);
    }
    return rows;
  });
}

export const memory = (lab) => memoryWhilePlaying(lab, 30);
export const soak = (lab) => memoryWhilePlaying(lab, 600);
