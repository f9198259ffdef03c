// The one player, on both puzzles.

import { button, part, ready, slider } from "./support/figure.js";
import { expect, test } from "./support/test.js";

const FIGURES = [
  "<hats-puzzle>",
  '<hats-puzzle prisoners="12" colors="5" slips="4">',
  '<hats-puzzle prisoners="12" plan="count" slips="9">',
  '<hats-puzzle prisoners="7" plan="pairs" view="all">',
  ...["one-by-one", "halving", "fewest"].flatMap((plan) =>
    [10, 11].map((stacks) => `<coins-puzzle plan="${plan}" stacks="${stacks}" fake-stacks="${stacks - 1}">`),
  ),
];

const open = async (page, host, tag) => {
  await host(tag);
  const figure = page.locator("hats-puzzle, coins-puzzle");
  await ready(figure);
  return figure;
};

/** Visits the steps by `move`, or stays put without one, and returns each one's markup and the figure's height there. */
const visit = (figure, steps, move) =>
  figure.evaluate(
    async (element, [steps, move]) => {
      const plain = (node) =>
        node.attributes
          ? [
              node.localName,
              [...node.attributes].map((a) => `${a.name}=${a.value}`).sort(),
              [...node.childNodes].map(plain),
            ]
          : node.data;
      const seen = {};
      for (const step of steps) {
        if (move === "jump" || (move && step === steps[0])) element.step = step;
        else if (move) element[move]();
        do await new Promise(requestAnimationFrame);
        while (element.shadowRoot.querySelector("input").valueAsNumber !== step);
        seen[step] = {
          markup: JSON.stringify(plain(element.shadowRoot.querySelector(".watch"))),
          height: element.offsetHeight,
        };
      }
      return seen;
    },
    [steps, move],
  );

for (const [index, tag] of FIGURES.entries()) {
  test(`${tag} looks the same at each step forwards, backwards and by jumps, at one height`, async ({ page, host }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setViewportSize({ width: [320, 560, 800][index % 3], height: 900 });
    const figure = await open(page, host, tag);
    const steps = [...Array(await figure.evaluate((element) => element.stepCount)).keys()];
    const forwards = await visit(figure, steps, "next");
    expect(await visit(figure, steps.toReversed(), "previous")).toEqual(forwards);
    const shuffled = steps.toSorted((a, b) => ((a * 37) % 11) - ((b * 37) % 11));
    expect(await visit(figure, shuffled, "jump")).toEqual(forwards);
    expect([...new Set(Object.values(forwards).map(({ height }) => height))]).toHaveLength(1);
  });
}

for (const tag of ['<hats-puzzle prisoners="3" speed="16">', '<coins-puzzle speed="16">']) {
  test(`${tag} plays to the picture that a jump gives`, async ({ page, host }) => {
    const figure = await open(page, host, tag);
    await button(page, "More").click();
    await button(page, "Go to end").click();
    const jumped = await visit(figure, [4]);
    await button(page, "Go to start").click();
    await button(page, "Play").click();
    await expect(slider(page)).toHaveValue("4");
    await expect.poll(() => figure.evaluate((element) => element.paused)).toBe(true);
    await expect.poll(() => visit(figure, [4])).toEqual(jumped);
  });
}

test("keys step, jump and play", async ({ page, host }) => {
  await open(page, host, "<hats-puzzle>");
  await part(page, "stage").click();
  const presses = [
    ["ArrowRight", 1],
    ["PageDown", 2],
    ["ArrowLeft", 1],
    ["End", 101],
    ["PageUp", 100],
    ["Home", 0],
  ];
  for (const focused of [null, slider(page)]) {
    await focused?.focus();
    for (const [key, step] of presses) {
      await page.keyboard.press(key);
      await expect(slider(page)).toHaveValue(String(step));
    }
  }
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
  await page.keyboard.press("Space");
  await expect(button(page, "Play")).toBeVisible();
});

test("the slider scrubs, and the transcript follows and leads", async ({ page, host }) => {
  await page.setViewportSize({ width: 800, height: 1200 });
  await open(page, host, '<hats-puzzle prisoners="300">');
  await slider(page).fill("150");
  await expect(part(page, "caption")).toContainText("No. 150 counts");
  await button(page, "More").click();
  await button(page, "Transcript").click();
  const current = part(page, "transcript").locator('[aria-current="step"]');
  await expect(current).toContainText(await part(page, "caption").textContent());
  await expect(current).toBeInViewport();
  await part(page, "transcript")
    .getByRole("button", { name: /^120 of 300/ })
    .click();
  await expect(slider(page)).toHaveValue("120");
  await button(page, "Later steps").click();
  await expect(slider(page)).toHaveValue("204");
});

test("the viewing options keep the step and reach the query", async ({ page, host }) => {
  const figure = await open(page, host, '<hats-puzzle hats="01101" step="2">');
  await button(page, "More").click();
  const speakersView = await part(page, "stage").innerHTML();
  await button(page, "Everything").click();
  await expect.poll(() => part(page, "stage").innerHTML()).not.toBe(speakersView);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("4");
  await button(page, "Hidden").click();
  await expect(part(page, "caption")).toHaveText("No. 2 calls “blue” and goes free.");
  await button(page, "Ask me").click();
  await button(page, "Next step").click();
  await expect(part(page, "caption")).toHaveText(/What is No\..3’s hat\?$/);
  await button(page, "Next step").click();
  await expect(part(page, "caption")).toContainText("my hat is blue");
  expect(await figure.evaluate((element) => element.query)).toBe(
    "puzzle=hats&hats=01101&view=all&reasoning=ask&speed=4&step=3",
  );
});

/** Presses Next at `step`, and counts the shapes that its first frame has had to make. */
const shapesMadeAfter = (figure, step) =>
  figure.evaluate(async (element, step) => {
    const shapes = () => [...element.shadowRoot.querySelectorAll('[part="stage"] :is(path, ellipse, rect)')];
    element.step = step;
    await new Promise(setTimeout);
    const before = new Set(shapes());
    await new Promise((begun) => {
      new MutationObserver(begun).observe(element.shadowRoot, { subtree: true, childList: true });
      element.next();
    });
    return { moved: element.step - step, made: shapes().filter((shape) => !before.has(shape)).length };
  }, step);

test("a step along the line begins with the shapes that are already there", async ({ page, host }) => {
  const figure = await open(page, host, '<hats-puzzle hats="0110111011" slips="5">');
  for (let step = 1; step < 10; step++) expect(await shapesMadeAfter(figure, step)).toEqual({ moved: 1, made: 0 });
});

test("the huddle takes over the shapes of the line", async ({ page, host }) => {
  const figure = await open(page, host, '<hats-puzzle hats="00000" view="all">');
  expect(await shapesMadeAfter(figure, 0)).toEqual({ moved: 1, made: 0 });
});

test("a new deal keeps the size of a given one", async ({ page, host }) => {
  const figure = await open(page, host, '<hats-puzzle hats="01101" step="2">');
  await button(page, "More").click();
  await button(page, "Shuffle").click();
  await expect(slider(page)).toHaveValue("0");
  expect(await figure.evaluate((element) => element.query)).toMatch(/^puzzle=hats&prisoners=5&seed=\d+$/);
});

test("controls can be cut down or left out", async ({ page, host }) => {
  const figure = await open(page, host, '<hats-puzzle controls="steps">');
  await expect(page.getByRole("button")).toHaveCount(2);
  await figure.evaluate((element) => element.setAttribute("controls", "none"));
  await expect(page.getByRole("button")).toHaveCount(0);
});
