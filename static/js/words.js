// Imported by src/words/browser.rs.

import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";

/** What the page's language scripts have loaded. @returns {Record<string, Record<string, string>>} */
const loaded = () => Reflect.get(globalThis, Symbol.for("Hats & Coins languages")) ?? {};

/** @param {string} tag */
export function loadedLanguage(tag) {
  const [language] = tag.toLowerCase().split("-");
  return Object.hasOwn(loaded(), language) ? language : "";
}

/** @type {import("@fluent/bundle").FluentFunction} */
const CAPITAL = ([text]) => String(text).replace(/./u, (first) => first.toUpperCase());

export class Bundle extends FluentBundle {
  /** @type {Record<string, import("@fluent/bundle").FluentVariable>} */
  #values = {};

  /** @param {string} language */
  constructor(language) {
    super(language, { useIsolating: false, functions: { CAPITAL } });
  }

  /** @param {string} source */
  add(source) {
    this.addResource(new FluentResource(source));
  }

  /** @param {string} language @param {string} file */
  addLoaded(language, file) {
    this.add(loaded()[language]?.[file] ?? "");
  }

  /** A count keeps its text, so that it reads as it does in a picture. @param {string} variable @param {string} text @param {number} [count] */
  set(variable, text, count) {
    this.#values[variable] =
      count === undefined ? text : Object.assign(new FluentNumber(count), { toString: () => text });
  }

  /** @param {string} id */
  say(id) {
    return this.formatPattern(this.getMessage(id)?.value ?? "", this.#values, []);
  }
}
