import { part, ready } from "../support/figure.js";
import { expect, test } from "../support/test.js";

/** The console's warnings, as they come. */
function warningsOf(page) {
  const warnings = [];
  page.on("console", (message) => message.type() === "warning" && warnings.push(message.text()));
  return warnings;
}

const queryOf = (figure) => figure.evaluate((element) => element.ready.then(() => element.query));

test("an element understands misspelt attributes, and passes over its page's own", async ({ page, host }) => {
  const warnings = warningsOf(page);
  await host('<coins-puzzle fakeWeight="9" stack="5" class="a" role="group" data-seed="3" v-cloak></coins-puzzle>');
  expect(await queryOf(page.locator("coins-puzzle"))).toBe("puzzle=coins&stacks=5&fake-weight=9");
  expect(warnings).toEqual([]);
});

test("an element follows a misspelt attribute that is added, changed or removed", async ({ page, host }) => {
  await host("<hats-puzzle></hats-puzzle>");
  const figure = page.locator("hats-puzzle");
  await ready(figure);
  await figure.evaluate((element) => element.setAttribute("prisoner", "7"));
  await expect(part(figure, "caption")).toContainText("7 prisoners");
  const stepCounts = await figure.evaluate(async (element) => {
    element.setAttribute("prisoner", "5");
    await element.ready;
    const changed = element.stepCount;
    element.removeAttribute("prisoner");
    await element.ready;
    return [changed, element.stepCount];
  });
  expect(stepCounts).toEqual([7, 102]);
});

test("an attribute that cannot be understood is warned of once, and leaves the figure be", async ({ page, host }) => {
  const warnings = warningsOf(page);
  await host('<hats-puzzle prisoners="5" color="teal"></hats-puzzle>');
  const figure = page.locator("hats-puzzle");
  await ready(figure);
  await figure.evaluate((element) => {
    element.step = 3;
    element.className = "wide";
    element.setAttribute("stack", "4");
  });
  await expect.poll(() => warnings).toEqual([expect.stringContaining("teal"), expect.stringContaining('stack="4"')]);
  expect(await queryOf(figure)).toBe("puzzle=hats&prisoners=5&step=3");
});

for (const file of ["embed.html", "index.html"]) {
  test(`${file} understands a misspelt key, or warns of it`, async ({ page }) => {
    const warnings = warningsOf(page);
    await page.goto(`${file}?stack=7&fakes=2&utm_source=feed`);
    await expect(part(page, "caption").filter({ visible: true })).toContainText("7 stacks");
    expect(warnings).toEqual([expect.stringContaining('fakes="2"')]);
  });
}
