// Ways to work the Share panel.

import { readFile } from "node:fs/promises";
import { button } from "./figure.js";
import { openApp } from "./site.js";

/** Opens the panel for a query, presses each of the named buttons, and gives the dialog. */
export async function openShare(page, query, ...names) {
  await openApp(page, query.includes("index.html") ? query : `index.html?${query}`);
  await button(page.getByRole("main"), "Share").first().click();
  const panel = page.getByRole("dialog");
  await button(panel, "Link").waitFor();
  await press(panel, ...names);
  return panel;
}

export async function press(panel, ...names) {
  for (const name of names) await button(panel, name).click();
}

export const field = (panel, name) => panel.getByRole("textbox", { name, exact: true });

/** The code that the panel gives for a query. `kind` is Script, Iframe or Hugo. */
export async function embedCode(page, query, kind = "Script") {
  return field(await openShare(page, query, "Embed", kind), "Embed code").inputValue();
}

/** Presses a button, and gives the file that it saves. */
export async function download(panel, name) {
  const [file] = await Promise.all([panel.page().waitForEvent("download"), press(panel, name)]);
  return { name: file.suggestedFilename(), content: await readFile(await file.path()) };
}

/** Text that means something to HTML, XML, Markdown, MDX, Liquid, Go templates or WordPress. */
export const MARKUP = '</script><img src=x onerror="alert(1)"> &amp; {{ 1 }} {% raw %} {{< x >}} *a* `b` [c](d) \\" é!';

export const query = (options) => String(new URLSearchParams(options));

/** Every puzzle in every mode, and options that are refused. */
export const EVERY_KIND = [
  "puzzle=hats&prisoners=10&step=4",
  "puzzle=hats&colors=5&slips=36&step=37&theme=dark",
  "puzzle=bits&step=8",
  "puzzle=bits&plan=grid&step=5",
  "puzzle=bits&mode=try&plan=parity",
  "puzzle=balance&step=9",
  "puzzle=balance&coins=120&mode=invent&weigh=1-40v41-80",
  "puzzle=balance&step=end",
  "puzzle=silence&step=2",
  "puzzle=coins&step=3",
  ...["hats", "coins"].flatMap((puzzle) => ["try", "invent", "compare"].map((mode) => query({ puzzle, mode }))),
  "puzzle=coins&stacks=0",
];
