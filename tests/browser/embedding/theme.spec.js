import { captionContrast, expectIdle, expectToStep, slider, watchWork } from "../support/figure.js";
import { expect, SCRIPT, test } from "../support/test.js";

const HATS = '<hats-puzzle prisoners="5" speed="10"></hats-puzzle>';
const styled = (rules) => ({ head: `${SCRIPT}<style>${rules}</style>` });

async function expectTheme(scope, dark) {
  await expect.poll(async () => (await captionContrast(scope)).dark).toBe(dark);
  expect((await captionContrast(scope)).ratio).toBeGreaterThan(7);
}

const addClass = (page) => page.evaluate(() => document.documentElement.classList.add("dark"));
const darkenSystem = (page) => page.emulateMedia({ colorScheme: "dark" });

const SWITCHES = {
  "a class": [".dark body { background: #111 }", addClass],
  "a class that fades in": ["body { background: #fff; transition: 0.3s } .dark body { background: #111 }", addClass],
  "an oklch colour": [
    "body { background: oklch(98% 0.02 90) } .dark body { background: oklch(25% 0.05 270) }",
    addClass,
  ],
  "a gradient": [".dark body { background: linear-gradient(#000, #223); color: #eee }", addClass],
  "a new stylesheet": ["", (page) => page.addStyleTag({ content: "body { background: #111; color: #eee }" })],
  "a media query": ["@media (prefers-color-scheme: dark) { body { background: #111 } }", darkenSystem],
  "color-scheme": [":root { color-scheme: light dark }", darkenSystem],
};

for (const [name, [rules, darken]] of Object.entries(SWITCHES)) {
  test(`follows a host that turns dark through ${name}, and keeps its step`, async ({ page, host }) => {
    await watchWork(page);
    await host(HATS, styled(rules));
    await expectToStep(page);
    await expectTheme(page, false);
    await darken(page);
    await expectTheme(page, true);
    await expect(slider(page)).toHaveValue("1");
    await expectIdle(page);
  });
}

test("matches what is behind it rather than the system, unless told", async ({ page, host }) => {
  await darkenSystem(page);
  await host(
    `${HATS}<aside>${HATS}<hats-puzzle theme="light"></hats-puzzle></aside>`,
    styled("aside { background: #123 }"),
  );
  for (const [index, dark] of [false, true, false].entries()) {
    await expectTheme(page.locator("hats-puzzle").nth(index), dark);
  }
});

test("the iframe follows the system", async ({ page }) => {
  await page.goto("embed.html?puzzle=hats");
  await expectToStep(page);
  await expectTheme(page, false);
  await darkenSystem(page);
  await expectTheme(page, true);
  await expect(slider(page)).toHaveValue("1");
});

for (const theme of ["light", "dark"]) {
  test(`the iframe paints the ${theme} figure's paper before the figure arrives`, async ({ page }) => {
    const background = (selector) => page.locator(selector).evaluate((box) => getComputedStyle(box).backgroundColor);
    await page.emulateMedia({ colorScheme: theme === "dark" ? "light" : "dark" });
    await page.goto(`embed.html?puzzle=hats&theme=${theme}`);
    const paper = await background(".puzzle");
    await page.route("**/hats-and-coins.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
    await page.reload();
    expect(await background("html")).toBe(paper);
  });
}
