// Real sites, with default settings, built from the very snippets that the Share panel gives.

import { join } from "node:path";
import { buildSync } from "esbuild";
import { button, expectToStep, part, typedRule } from "../browser/support/figure.js";
import { download, embedCode, MARKUP, openShare, query } from "../browser/support/share.js";
import { expect, test } from "./project.js";

const HATS = query({ puzzle: "hats", prisoners: 10, rule: "if me is odd say next\n\nsay last", label: MARKUP });
const COINS = query({ puzzle: "coins", stacks: 11, "fake-weight": "9", step: 1 });

/** A post with two live figures between its paragraphs, then any more that is given. */
async function post(page, kind, ...more) {
  const figures = [await embedCode(page, HATS, kind), await embedCode(page, COINS, kind)];
  return `${["Before *this*.", figures[0], "Between.", figures[1], ...more, "After *that*."].join("\n\n")}\n`;
}

const postWithIframe = async (page) => post(page, "Script", await embedCode(page, HATS, "Iframe"));

async function expectPostToWork(page, { iframe = true } = {}) {
  const [hats, coins] = [page.locator("hats-puzzle"), page.locator("coins-puzzle")];
  await expect(page.locator("em")).toHaveText(["this", "that"]);
  await expect(hats.locator("> p > b")).toHaveText(MARKUP);
  await expect(hats.locator("> svg path").first()).toBeAttached();
  await expect(hats.locator("> div > a")).toHaveAttribute("href", /index\.html\?puzzle=hats&prisoners=10&rule=/);

  await hats.scrollIntoViewIfNeeded();
  await expect(hats.getByRole("group", { name: MARKUP })).toBeVisible();
  await expectToStep(hats);
  await coins.scrollIntoViewIfNeeded();
  await expectToStep(coins);
  expect(await coins.evaluate((figure) => figure.query)).toBe("puzzle=coins&stacks=11&fake-weight=9&step=2");
  if (iframe) {
    await page.getByTitle(MARKUP).scrollIntoViewIfNeeded();
    await expectToStep(page.frameLocator("iframe"));
  }
  await expect(part(page, "error")).toHaveCount(0);
}

test("Hugo", async ({ page, project, startServer }) => {
  const template = await download(await openShare(page, HATS, "Embed", "Hugo"), "Download template");
  await project.run("hugo", ["new", "site", "."]);
  await project.write({
    [`layouts/shortcodes/${template.name}`]: template.content,
    // A new site has no theme.
    "layouts/_default/single.html": '<!doctype html><meta charset="utf-8"><title>{{ .Title }}</title>{{ .Content }}',
    "content/post.md": `---\ntitle: Post\n---\n${await post(page, "Hugo")}`,
    "content/short.md": '---\ntitle: Short\n---\n{{< puzzle puzzle="hats" prisoners="5" />}}\n',
  });
  await project.run("hugo", []);
  const { url } = await startServer({ folder: join(project.folder, "public") });
  await page.goto(`${url}post/`);
  await expectPostToWork(page, { iframe: false });
  await page.goto(`${url}short/`);
  await expectToStep(page);
});

test("Jekyll", async ({ page, project, startServer }) => {
  const env = { ...process.env, JEKYLL_NO_BUNDLER_REQUIRE: "true", LANG: "C.UTF-8" };
  await project.run("jekyll", ["new", "--skip-bundle", "."], { env });
  await project.write({ "_posts/2020-01-02-post.md": `---\nlayout: post\n---\n${await postWithIframe(page)}` });
  await project.run("jekyll", ["build"], { env });
  const { url } = await startServer({ folder: join(project.folder, "_site") });
  await page.goto(`${url}2020/01/02/post.html`);
  await expectPostToWork(page);
});

test("Material for MkDocs, with instant navigation", async ({ page, project, startServer }) => {
  const { url } = await startServer({ folder: join(project.folder, "site") });
  // Its default fonts would come from a third party.
  const theme = "theme:\n  name: material\n  font: false\n  features: [navigation.instant]\n";
  await project.write({
    "mkdocs.yml": `site_name: Notes\nsite_url: ${url}\n${theme}`,
    "docs/index.md": "# Start\n\n[Read on](post.md)\n",
    "docs/post.md": `# Post\n\n${await postWithIframe(page)}\n[Go back](index.md)\n`,
  });
  await project.run("mkdocs", ["build"]);

  await page.goto(url, { waitUntil: "networkidle" });
  await page.evaluate(() => Object.assign(window, { neverReloaded: true }));
  for (let visit = 0; visit < 2; visit++) {
    await page.getByRole("link", { name: "Read on" }).click();
    await expectPostToWork(page);
    await page.getByRole("link", { name: "Go back" }).click();
  }
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
});

const postWithRuleEditor = async (page) => `${await embedCode(page, "puzzle=hats&mode=invent&prisoners=4")}\n`;

/** The site has shortcuts on letters and arrows, and opens `search` at S. */
async function expectTypingToStay(page, search) {
  const [address, rule] = [page.url(), "if me is odd say next; say first"];
  await typedRule(page).fill("");
  await typedRule(page).pressSequentially(rule);
  await page.keyboard.press("ArrowLeft");
  await expect(typedRule(page)).toHaveValue(rule);
  await expect(typedRule(page)).toBeFocused();
  await expect(page).toHaveURL(address);

  await typedRule(page).blur();
  await page.keyboard.press("s");
  await expect(search).toBeFocused();
}

test("Quarto", async ({ page, project, startServer }) => {
  await project.write({
    "_quarto.yml": "project:\n  type: website\nwebsite:\n  navbar:\n    search: true\n",
    "index.qmd": `---\ntitle: Post\n---\n${await postWithIframe(page)}`,
    "rules.qmd": `---\ntitle: Rules\n---\n${await postWithRuleEditor(page)}`,
  });
  await project.run("quarto", ["render"]);
  const { url } = await startServer({ folder: join(project.folder, "_site") });
  await page.goto(url);
  await expectPostToWork(page);
  await page.goto(`${url}rules.html`);
  await expectTypingToStay(page, page.locator("input[type=search]"));
});

test("mdBook", async ({ page, project, startServer }) => {
  await project.write({
    "book.toml": '[book]\ntitle = "Notes"\n',
    "src/SUMMARY.md": "- [Post](post.md)\n- [Rules](rules.md)\n",
    "src/post.md": `# Post\n\n${await postWithIframe(page)}`,
    "src/rules.md": `# Rules\n\n${await postWithRuleEditor(page)}`,
  });
  await project.run("mdbook", ["build"]);
  const { url } = await startServer({ folder: join(project.folder, "book") });
  await page.goto(url);
  await expectPostToWork(page);
  await page.goto(`${url}rules.html`);
  await expectTypingToStay(page, page.locator("input[type=search]"));
});

test("MDX, rendered by React on a server, and reached without a reload", async ({ page, project, site, host }) => {
  await project.write({
    "package.json": "{}",
    "post.mdx": await postWithIframe(page),
    "server.mjs": `
      import { readFileSync, writeFileSync } from "node:fs";
      import { compileSync } from "@mdx-js/mdx";
      import { createElement } from "react";
      import { renderToStaticMarkup } from "react-dom/server";
      writeFileSync("post.mjs", String(compileSync(readFileSync("post.mdx"))));
      console.log(renderToStaticMarkup(createElement((await import("./post.mjs")).default)));`,
    "client.jsx": `
      import { useState } from "react";
      import { createRoot } from "react-dom/client";
      import Post from "./post.mjs";
      function Site() {
        const [isOpen, open] = useState(false);
        return <><button onClick={() => open(!isOpen)}>Turn the page</button>{isOpen && <Post />}</>;
      }
      createRoot(document.querySelector("main")).render(<Site />);`,
  });
  await project.run("npm", ["install", "--no-audit", "--no-fund", "@mdx-js/mdx@3", "react@19", "react-dom@19"]);
  await host(await project.run("node", ["server.mjs"]), { head: "" });
  await expectPostToWork(page);

  const client = { entryPoints: [join(project.folder, "client.jsx")], bundle: true, jsx: "automatic", minify: true };
  site.put("client.js", buildSync({ ...client, write: false }).outputFiles[0].text);
  await host("<main></main>", { head: '<script defer src="client.js"></script>' });
  for (let visit = 0; visit < 2; visit++) {
    await button(page, "Turn the page").click();
    await expectPostToWork(page);
    await button(page, "Turn the page").click();
  }
});
