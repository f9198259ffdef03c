// Which of an element's attributes are options. Rust does the matching, misspellings included.

import attributes from "build:attributes";
import { readKeys } from "build:bindings";
import { warn } from "../warn.js";
import * as runtime from "./runtime.js";

export class OptionReader {
  /** The last reading, and what it was of. */
  #last = { given: "", query: "", warnings: /** @type {string[]} */ ([]) };

  /**
   * The options as a query. A fault is reported once, when it appears.
   * @param {Element} element
   * @param {string} puzzle the one that its name implies. With none, the options are in the page's address.
   */
  read(element, puzzle) {
    const running = runtime.state === "running";
    const kept = [...element.attributes].filter(({ name }) => running || attributes.includes(name));
    const pairs = kept.map(({ name, value }) => [name, value]);
    const given = puzzle ? String(new URLSearchParams(pairs)) : location.search.slice(1);
    if (!running) return given;
    if (given !== this.#last.given) {
      const known = this.#last.warnings;
      this.#last = { given, ...readKeys(puzzle, given) };
      this.#last.warnings.filter((warning) => !known.includes(warning)).forEach(warn);
    }
    return this.#last.query;
  }
}
