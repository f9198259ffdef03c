// A made-up language: English with other letters, and two fifths longer.

import { parse, serialize, Transformer } from "@fluent/syntax";
import { sourcesOf } from "../../../scripts/lib/words/files.js";
import { languageScript } from "../../../scripts/lib/words/pack.js";

const LETTERS = Object.fromEntries([..."aeiouAEIOU"].map((letter, index) => [letter, "àéîõüÀÉÎÕÜ"[index]]));

class Lengthener extends Transformer {
  visitTextElement(element) {
    if (element.value === "ltr") return element;
    const lengthen = (word) => word + "ø".repeat(Math.round(0.4 * (word.length + 1)));
    element.value = element.value.replace(/[a-z]+/gi, lengthen).replace(/[aeiou]/gi, (vowel) => LETTERS[vowel]);
    return element;
  }
}

/** The files of the language `xx`. `keeps` chooses those that are translated. */
export function pseudoSources(keeps = () => true) {
  const files = Object.entries(sourcesOf("en")).filter(([file]) => keeps(file));
  return Object.fromEntries(files.map(([file, source]) => [file, serialize(new Lengthener().visit(parse(source)))]));
}

/** Its script for figures. */
export const pseudoLanguage = (keeps) => languageScript("xx", "figure", pseudoSources(keeps));
