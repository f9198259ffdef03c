// Imported by src/words/browser.rs.

import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import { appPart, loaded, serving } from "./languages.js";

/** @import { FluentFunction, FluentVariable } from "@fluent/bundle" */

/** @param {string} tag */
export const loadedLanguage = (tag) => serving(tag);

/** @type {FluentFunction} */
const CAPITAL = ([text]) => String(text).replace(/./u, (first) => first.toUpperCase());

/** By a language and the name of a form: each word that has that form, and the form.
 * @type {Record<string, Map<string, string>>} */
const forms = {};

export class Bundle extends FluentBundle {
  /** @type {Record<string, FluentVariable>} */
  #values = {};

  /** @param {string} language */
  constructor(language) {
    /** @type {FluentFunction} */
    const FORM = ([text, name]) =>
      [...(forms[`${language} ${name}`] ?? [])].reduce((all, [word, form]) => all.replaceAll(word, form), `${text}`);
    super(language, { useIsolating: false, functions: { CAPITAL, FORM } });
  }

  /** @param {string} source */
  add(source) {
    const resource = new FluentResource(source);
    this.addResource(resource);
    return resource;
  }

  /** @param {string} language @param {string} file */
  addLoaded(language, file) {
    const source = [file, appPart(file)].map((part) => loaded()[language]?.[part] ?? "").join("\n");
    for (const { id, value, attributes } of this.add(source).body) {
      // A term's attributes are for selectors.
      for (const name in id.startsWith("-") ? {} : attributes) {
        const key = `${language} ${name}`;
        forms[key] = (forms[key] ?? new Map()).set(`${value}`, `${attributes[name]}`);
      }
    }
  }

  /** A count keeps its text, so that it reads as it does in a picture. @param {string} variable @param {string} text @param {number} [count] */
  set(variable, text, count) {
    this.#values[variable] =
      count === undefined ? text : Object.assign(new FluentNumber(count), { toString: () => text });
  }

  /** Nothing, if the message is missing or faulty. @param {string} id */
  say(id) {
    const [pattern, errors] = [this.getMessage(id)?.value, /** @type {Error[]} */ ([])];
    const text = pattern && this.formatPattern(pattern, this.#values, errors);
    this.#values = {};
    return errors.length > 0 ? undefined : text;
  }
}
