// Which of an element's attributes are options. Rust does the matching, misspellings included.

import { shapes } from "build:script";
import { languageOf } from "../languages.js";
import { warn } from "../warn.js";
import { captionsOption } from "./captions.js";

/** @import { Runtime } from "./runtime.js" */

export class OptionReader {
  /** The last reading, and what it was of. */
  #last = { given: "", file: "", query: "", warnings: /** @type {string[]} */ ([]) };

  /**
   * The options as a query. A fault is reported once, when it appears.
   * @param {Element} element
   * @param {string} puzzle the one that its name implies. With none, the options are in the page's address.
   * @param {Runtime | undefined} runtime until it runs, only keys that are spelt rightly count
   */
  read(element, puzzle, runtime) {
    const running = runtime?.state === "running";
    const kept = [...element.attributes].filter(({ name }) => name !== "lang" && (running || name in shapes));
    const pairs = kept.map(({ name, value }) => [name, value]);
    if (captionsOption(element)) pairs.push(["captions", captionsOption(element)]);
    if (languageOf(element)) pairs.push(["lang", languageOf(element)]);
    const given = puzzle ? String(new URLSearchParams(pairs)) : location.search.slice(1);
    if (!running) return given;
    if (given !== this.#last.given || runtime.file !== this.#last.file) {
      const known = this.#last.warnings;
      this.#last = { given, file: runtime.file, ...runtime.readKeys(puzzle, given) };
      this.#last.warnings.filter((warning) => !known.includes(warning)).forEach(warn);
    }
    return this.#last.query;
  }
}
