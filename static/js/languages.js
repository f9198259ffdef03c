// The languages whose scripts are on the page. scripts/lib/words/pack.js writes those scripts.

/** It names the global that holds them, and the window's event for the arrival of each. */
export const LANGUAGES = "Hats & Coins languages";

/** Each language's files, as Fluent sources. Only `script` is a table of plain messages.
 * @returns {Record<string, Record<string, string> & { script?: Record<string, string> }>} */
export const loaded = () => Reflect.get(globalThis, Symbol.for(LANGUAGES)) ?? {};

/** The key for the messages of a file that only the site says. @param {string} file */
export const appPart = (file) => `${file}, app`;

/** The one of `languages` that serves a tag such as `pt-BR`, or nothing. @param {string} tag @param {string[]} languages */
export function serving(tag, languages = Object.keys(loaded())) {
  const plain = `${tag.trim().toLowerCase().replaceAll("_", "-")}-`;
  return (
    languages
      .filter((one) => plain.startsWith(`${one.toLowerCase()}-`))
      .sort()
      .pop() ?? ""
  );
}

/** The language that an element speaks, or nothing for English. @param {Element | undefined} element @returns {string} */
export function languageOf(element) {
  if (!element) return "";
  const tag = element.closest("[lang]")?.getAttribute("lang");
  return typeof tag === "string" ? serving(tag) : languageOf(/** @type {ShadowRoot} */ (element.getRootNode()).host);
}
