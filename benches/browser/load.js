// From a cold start to first paint, and to the first press that has its effect.

import { randomBytes } from "node:crypto";
import { readdirSync } from "node:fs";
import { describeCrate } from "../../scripts/lib/native.js";
import { download, embedCode, openShare } from "../../tests/browser/support/share.js";
import { hostPage } from "../../tests/browser/support/test.js";
import { FAST, SLOW } from "./lab.js";

/** Runs in every frame: presses Next, or a colour or a stack in a game, until the caption changes, and adds up layout shifts. */
function pressUntilAnswered(elements) {
  window.shift = 0;
  new PerformanceObserver((list) => {
    // A scripted press does not count as input, so what it moves has to be left out here.
    for (const { value, startTime } of list.getEntries()) if (!(startTime > window.pressedAt)) top.shift += value;
  }).observe({ type: "layout-shift", buffered: true });

  let opening;
  let pressed;
  const timer = setInterval(async () => {
    const element = document.querySelector(elements);
    const site = document.querySelector(".site:not(.site-unready)");
    const root = element?.shadowRoot ?? site?.querySelector(".beat#try") ?? site ?? document;
    // These two have nothing to step, and count once they run.
    if (site?.matches(":not(.site-poster):has(.home, .worksheets)")) return respond();
    const caption = () => root.querySelector('[part="caption"]')?.textContent;
    const next = root.querySelector(".watch .controls button.primary, .hat-choices button, #try .touchable");
    // A sandbox link hides the prerendered home page.
    if (!next?.checkVisibility() || next.closest("[data-awaiting] .site-poster")) return;
    opening ??= caption();
    // Once for the prerendered button, and again if a live one replaces it with the press unanswered.
    if (next !== pressed && caption() === opening) {
      window.pressedAt = performance.now();
      next.dispatchEvent(new MouseEvent("click", { bubbles: true, composed: true }));
    }
    pressed = next;
    await new Promise(setTimeout);
    if (caption() !== opening) respond();
  }, 10);

  function respond() {
    top.responded ??= performance.timeOrigin + performance.now() - top.performance.timeOrigin;
    console.debug("responded");
    clearInterval(timer);
  }
}

/** Runs in the page: presses a Next that was drawn ahead, once the step that it leads to has arrived. */
function pressUntilStepped() {
  const timer = setInterval(() => {
    const next = document.querySelector(".ahead > :checked + .sheet label.primary");
    if (!next?.checkVisibility() || !next.control?.nextElementSibling?.querySelector("label.primary")) return;
    next.click();
    clearInterval(timer);
    requestAnimationFrame(() =>
      setTimeout(() => {
        window.responded ??= performance.now();
        console.debug("responded");
      }),
    );
  }, 10);
}

export async function* load({ folder, site, once, median, only }) {
  const snippet = await once((page) => embedCode(page, `${site.url}index.html?puzzle=hats`));
  const file = async (puzzle) => {
    const open = (page) => openShare(page, `${site.url}index.html?puzzle=${puzzle}`, "Files");
    const { content } = await once(async (page) => download(await open(page), "Download web page"), FAST);
    return site.put(`${puzzle}-file.html`, content);
  };
  const [hatsFile, coinsFile] = [await file("hats"), await file("coins")];
  const post = (name, figure, head) => site.put(name, hostPage(`<h1>A post</h1>${figure}<p>More text.</p>`, head));
  const frame = '<iframe src="embed.html?puzzle=hats" width="700" height="700"></iframe>';
  const script = (file) => `<script defer src="${file}"></script>`;
  // As large as the best wasm peer, Simon Tatham's Light Up.
  const padding = randomBytes(142_500).toString("base64");
  site.put("reference.js", `window.responded = performance.now(); console.debug("responded"); // ${padding}`);
  const pages = {
    "a script of 144 kB that does nothing": post("reference.html", "", script("reference.js")),
    "the hats' file, first step": hatsFile,
    "the hats' file, live": hatsFile,
    "the coins' file, first step": coinsFile,
    "the coins' file, live": coinsFile,
    "app, home": `${site.url}index.html`,
    "the hats' lesson, first game": `${site.url}hats.html#try`,
    "the coins' lesson, first game": `${site.url}coins.html#try`,
    "the hats' lesson in Arabic": `${site.url}ar/hats.html#try`,
    "app, sandbox": `${site.url}index.html?puzzle=hats`,
    "app, sandbox in Chinese": `${site.url}zh/index.html?puzzle=hats`,
    worksheet: `${site.url}worksheet.html`,
    "the hats' solution, first step": `${site.url}hats-solution.html#answer`,
    "the hats' solution, live": `${site.url}hats-solution.html#answer`,
    "bits.js": post("bits-post.html", "<bits-puzzle></bits-puzzle>", script("bits.js")),
    "balance.js": post("balance-post.html", "<balance-puzzle></balance-puzzle>", script("balance.js")),
    "silence.js": post("silence-post.html", "<silence-puzzle></silence-puzzle>", script("silence.js")),
    "hats-watch.js": post("slim-hats.html", "<hats-puzzle></hats-puzzle>", script("hats-watch.js")),
    "hats-watch.js in Chinese": post(
      "slim-chinese.html",
      '<hats-puzzle lang="zh"></hats-puzzle>',
      script("hats-watch.js") + script("lang/zh.js"),
    ),
    "coins-watch.js": post("slim-coins.html", "<coins-puzzle></coins-puzzle>", script("coins-watch.js")),
    "hats-and-coins.js, hats": post("full-hats.html", "<hats-puzzle></hats-puzzle>"),
    "hats-and-coins.js, coins": post("full-coins.html", "<coins-puzzle></coins-puzzle>"),
    "the Share panel's snippet": post("snippet.html", snippet, ""),
    iframe: post("frame.html", frame, ""),
  };
  // The server compresses each file once, and that must not be timed.
  const files = [...readdirSync(folder, { recursive: true }).filter((name) => name.includes(".")), "reference.js"];
  const addresses = [...files.map((name) => site.url + name), hatsFile, coinsFile];
  await Promise.all(addresses.map((address) => fetch(address).then((response) => response.arrayBuffer())));

  const { puzzles } = await describeCrate();
  const elements = [...puzzles.map(({ word }) => `${word}-puzzle`), "hats-and-coins-frame"].join();
  const measure = (name, address) => async (page, devtools) => {
    let bytes = 0;
    devtools.on("Network.loadingFinished", ({ encodedDataLength }) => {
      bytes += encodedDataLength;
    });
    if (name.endsWith("first step")) await page.addInitScript(pressUntilStepped);
    await page.addInitScript(pressUntilAnswered, elements);
    // To ask the page, Playwright would run a large script of its own there, in the midst of what is being timed.
    const told = page.waitForEvent("console", { predicate: (line) => line.text() === "responded", timeout: 20_000 });
    await Promise.all([page.goto(address), told.catch(() => {})]);
    await page.waitForLoadState("networkidle");
    const timings = await page.evaluate(() => ({
      painted: performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? NaN,
      responded: window.responded ?? NaN,
      shift: window.shift,
    }));
    return { bytes, ...timings };
  };
  let reference;
  for (const [name, address] of Object.entries(pages)) {
    if (reference && !only.test(name)) continue;
    const [slow, fast] = [await median(measure(name, address), SLOW), await median(measure(name, address), FAST)];
    reference ??= slow.responded;
    yield {
      page: name,
      "kB fetched": slow.bytes / 1000,
      "first paint, ms": slow.painted,
      "responds at 1.6 Mbit/s, ms": slow.responded,
      "× the first": slow.responded / reference,
      "at 10 Mbit/s, ms": fast.responded,
      "layout shift": slow.shift,
    };
  }
}
