// A language's pages made from the English ones of a built site, with no compiler.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { entriesOf, sourcesOf } from "./files.js";
import { scriptsOf } from "./pack.js";

const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

/** The text of a message that has nothing to fill in. */
const plainText = (entry) => (entry?.value?.elements.length === 1 ? entry.value.elements[0].value : undefined);

/** The app draws its own pages again. On the others, only whole plain messages can be swapped. */
function plainTranslations(sources) {
  const swaps = new Map();
  for (const [file, source] of Object.entries(sourcesOf("en"))) {
    const own = entriesOf(sources[file]);
    for (const [id, entry] of entriesOf(source)) {
      const texts = [entry, own.get(id)].map(plainText);
      if (texts.every(Boolean)) swaps.set(...texts.map(escaped));
    }
  }
  return swaps;
}

/** The files to lay over the site in `folder`, by their paths. */
export function previewFiles(folder, language, sources = sourcesOf(language)) {
  const [files, swaps] = [scriptsOf(language, sources), plainTranslations(sources)];
  const direction = plainText(entriesOf(sources.figure).get("direction")) ?? "ltr";
  const scripts = `<script async data-needed src="../lang/${language}.js"></script><script async data-needed src="words.js"></script>`;
  for (const page of readdirSync(folder).filter((name) => name.endsWith(".html") && name !== "embed.html")) {
    files[`${language}/${page}`] = readFileSync(join(folder, page), "utf8")
      .replace(/<html lang="[^"]*" dir="ltr"/, `<html lang="${language}" dir="${direction}"`)
      .replace(/(?<=(src|href)=")[\w-]+\.(js|css)"/g, "../$&")
      .replace("</head>", `${scripts}$&`)
      .replace(/(?<=>)[^<>]+(?=<)/g, (text) => swaps.get(text) ?? text);
  }
  return { ...files, [`${language}/icon.svg`]: readFileSync(join(folder, "icon.svg")) };
}
