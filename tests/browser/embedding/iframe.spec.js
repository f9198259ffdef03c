import { button, expectToStep, frames, part, slider } from "../support/figure.js";
import { expect, test } from "../support/test.js";

/** A host that keeps the frame's messages, fits the frame to them, and can `send` it a command. */
const LISTENER = `<script>
  window.messages = [];
  addEventListener("message", ({ data }) => {
    messages.push(data);
    if (data.type === "puzzle-height") document.querySelector("iframe").height = data.detail.height;
  });
  window.send = (fields) => new Promise((resolve) => {
    const id = Math.random();
    addEventListener("message", ({ data }) => data.id === id && resolve(data));
    frames[0].postMessage({ type: "puzzle-command", id, ...fields }, "*");
  });
</script>`;

const embed = (host, query, attributes = 'sandbox="allow-scripts"') =>
  host(`<iframe ${attributes} src="embed.html?${query}" width="600" height="200"></iframe>`, { head: LISTENER });
const send = (page, fields) => page.evaluate((given) => window.send(given), fields);
const heard = (page, wanted) =>
  page.evaluate((type) => window.messages.filter((data) => data.type === type).map(({ detail }) => detail), wanted);

test("commands and events cross postMessage", async ({ page, host }) => {
  await embed(host, "puzzle=hats&prisoners=5");
  expect((await send(page, { command: "next" })).detail).toEqual({
    step: 1,
    stepCount: 7,
    paused: true,
    query: "puzzle=hats&prisoners=5&step=1",
  });
  expect(await heard(page, "puzzle-ready")).toMatchObject([{ step: 0, stepCount: 7 }]);
  expect((await send(page, { command: "play" })).detail.paused).toBe(false);
  expect((await send(page, { command: "pause" })).detail.paused).toBe(true);
  expect((await send(page, { command: "go", step: "end" })).detail.step).toBe(6);
  expect((await send(page, { command: "previous" })).detail.step).toBe(5);
  expect((await send(page, { command: "toSVG" })).detail.svg).toMatch(/^<svg/);
  expect((await send(page, { command: "remove" })).error).toContain('command="remove"');
  expect((await send(page, { command: "go" })).error).toContain("step=");
  expect(await heard(page, "puzzle-end")).toEqual([{ step: 6, stepCount: 7 }]);
  const caption = await part(page.frameLocator("iframe"), "caption").textContent();
  expect((await heard(page, "puzzle-step")).at(-1)).toEqual({ step: 5, stepCount: 7, caption });
});

test("a bad query is shown and posted, and the puzzle may be implied", async ({ page, host }) => {
  await embed(host, "puzzle=cards");
  await expect(part(page.frameLocator("iframe"), "error")).toContainText('puzzle="cards"');
  await expect.poll(() => heard(page, "puzzle-error")).toMatchObject([{ option: "puzzle", value: "cards" }]);
  await embed(host, "prisoners=4");
  expect((await send(page, { command: "status" })).detail.stepCount).toBe(6);
});

test("the height settles when the host follows it, and can shrink", async ({ page, host }) => {
  await embed(host, "puzzle=hats&prisoners=5");
  const frame = page.frameLocator("iframe");
  const heights = async () => (await heard(page, "puzzle-height")).map(({ height }) => height);
  const latest = async () => (await heights()).at(-1);
  const overflow = () => frame.locator("html").evaluate((root) => root.scrollHeight - innerHeight);
  await expect(part(frame, "stage")).toBeVisible();
  await expect.poll(overflow).toBe(0);
  await frames(page, 20);
  const settled = await heights();
  await expectToStep(frame);
  await frames(page, 20);
  expect(await heights()).toEqual(settled);

  for (const name of ["More", "Ask me"]) await button(frame, name).click();
  await expect.poll(latest).toBeGreaterThan(settled.at(-1));
  await button(frame, "Shown").click();
  await expect.poll(latest).toBe(settled.at(-1));
});

test("reveal.js stops a playing figure with its slide, and starts only that again", async ({ page, host }) => {
  await embed(host, "puzzle=hats");
  const pausedAfter = async (message) => {
    await page.evaluate((text) => window.frames[0].postMessage(text, "*"), message);
    return (await send(page, { command: "status" })).detail.paused;
  };
  expect(await pausedAfter("slide:start")).toBe(true);
  await send(page, { command: "play" });
  expect(await pausedAfter("slide:stop")).toBe(true);
  expect(await pausedAfter("slide:stop")).toBe(true);
  expect(await pausedAfter("slide:start")).toBe(false);
});

test("without clipboard or fullscreen, a link opens this moment in the app", async ({ page, host }) => {
  await embed(host, "puzzle=hats&prisoners=5", `allow="fullscreen 'none'; clipboard-write 'none'"`);
  const frame = page.frameLocator("iframe");
  await expectToStep(frame);
  const [app] = await Promise.all([
    page.waitForEvent("popup"),
    frame.getByRole("link", { name: "Open in new tab" }).click(),
  ]);
  await expect(app).toHaveURL(/index\.html\?puzzle=hats&prisoners=5&step=1$/);
  await expect(slider(app)).toHaveValue("1");
});

test("a learner can answer in a sandboxed frame, and the host is told", async ({ page, host }) => {
  await embed(host, "puzzle=hats&mode=try&hats=RBB");
  await button(page.frameLocator("iframe"), "Blue").click();
  const answer = { puzzle: "hats", mode: "try", answer: "blue", correct: true };
  await expect.poll(() => heard(page, "puzzle-answer")).toMatchObject([answer]);
});
