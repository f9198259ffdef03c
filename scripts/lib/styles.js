// Which styles each page has, and their way into one file. Nothing is painted until that has come.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";

/** Firefox before 128 and Safari before 17.4 drop such a declaration, so each gets a plain one before it. */
const CONTENT_WITH_ALT_TEXT = /(\bcontent:[^;{}]+?) \/ "[^"]*"/g;

const isCss = (path) => path.endsWith(".css");
const filesOf = (path) =>
  isCss(path)
    ? path
    : readdirSync(path)
        .filter(isCss)
        .sort()
        .map((name) => join(path, name));

/** CSS files, and those of folders in name order, joined and minified. */
export async function stylesheet(...paths) {
  const sources = paths.flatMap(filesOf).map((file) => readFileSync(file, "utf8"));
  const css = sources.join("\n").replace(CONTENT_WITH_ALT_TEXT, "$1; $&");
  return (await transform(css, { loader: "css", minify: true, logLevel: "warning" })).code;
}

/** What a story needs, live or drawn ahead. */
export const STORY_STYLES = ["static/figure", "static/ahead"];

const ownStyles = (puzzles, path) => puzzles.map(({ word }) => `src/puzzles/${word}/${path}`).filter(existsSync);

/** The styles for every mode of some puzzles. */
export const modeStyles = (puzzles) => ["static/figure/modes", ...ownStyles(puzzles, "games")];

const siteStyles = (...names) => ["shell", "language", ...names].map((name) => `static/site/${name}.css`);

/** The paths that go into each NAME.css, which is named for its page's script. */
export function pageStyles(puzzles) {
  const lesson = (puzzle) => [
    ...STORY_STYLES,
    ...modeStyles([puzzle]),
    ...siteStyles("lesson", "lesson-preview", "presenter", "share"),
    ...ownStyles([puzzle], "pages/lesson.css"),
  ];
  return {
    site: [
      ...STORY_STYLES,
      ...modeStyles(puzzles),
      ...siteStyles("fields", "home", "lesson-preview", "sandbox", "presenter", "share"),
    ],
    worksheet: [...STORY_STYLES, ...siteStyles("fields", "worksheet"), ...ownStyles(puzzles, "pages/worksheet.css")],
    article: [...STORY_STYLES, ...siteStyles("share", "article")],
    ...Object.fromEntries(puzzles.map((puzzle) => [`${puzzle.word}-lesson`, lesson(puzzle)])),
  };
}
