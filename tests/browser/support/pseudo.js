// A made-up language: English with other letters, and two fifths longer.

import { readdirSync, readFileSync } from "node:fs";
import { parse, serialize, Transformer } from "@fluent/syntax";

const FOLDER = new URL("../../../words/en/", import.meta.url);
const LETTERS = Object.fromEntries([..."aeiouAEIOU"].map((letter, index) => [letter, "àéîõüÀÉÎÕÜ"[index]]));

class Lengthener extends Transformer {
  visitTextElement(element) {
    const lengthen = (word) => word + "ø".repeat(Math.round(0.4 * (word.length + 1)));
    element.value = element.value.replace(/[a-z]+/gi, lengthen).replace(/[aeiou]/gi, (vowel) => LETTERS[vowel]);
    return element;
  }
}

const translate = (file) => serialize(new Lengthener().visit(parse(readFileSync(new URL(file, FOLDER), "utf8"))));

/** The script that makes it the language `xx`. `keeps` chooses the files that are translated. */
export function pseudoLanguage(keeps = () => true) {
  const files = readdirSync(FOLDER).filter(keeps);
  const sources = Object.fromEntries(files.map((file) => [file.replace(".ftl", ""), translate(file)]));
  return `globalThis[Symbol.for("Hats & Coins languages")] = ${JSON.stringify({ xx: sources })};`;
}
