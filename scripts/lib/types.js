// The part of the npm package's types that follows from the options' declarations.

import { readFile } from "node:fs/promises";

export const camelCase = (key) => key.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/** What a property gives when it is read. */
export const readType = ({ shape }) => (shape === "Flag" ? "boolean" : "string");

/** An option's words are offered by an editor, but any text is allowed: people spell them in many ways. */
function givenType({ words, shape }) {
  const offered = shape === "Flag" ? ["boolean"] : words.map((word) => JSON.stringify(word));
  return [...offered, "OptionValue"].join(" | ");
}

/** Declarations for one puzzle, whose element has these `options`. */
export async function puzzleTypes({ name, word }, options) {
  const body = (members) =>
    members.map(([option, text]) => `  /** ${option.meaning} Default: ${option.default}. */\n  ${text};`).join("\n");
  const keys = options.map((option) => [option, `"${option.spellings[0]}"?: ${givenType(option)}`]);
  const named = options.flatMap((option) => option.spellings.map((key) => [option, camelCase(key)]));
  const props = named.map(([option, one]) => [option, `${one}?: ${givenType(option)}`]);
  const accessors = named
    .filter(([, one]) => one !== "step")
    .map(([option, one]) => [option, `get ${one}(): ${readType(option)};\n  set ${one}(value: ${givenType(option)})`]);
  return `
export interface ${name}Options {\n  puzzle: "${word}";\n${body(keys)}\n}

export interface ${name}Props {\n${body(props)}\n}

export interface ${name}Properties {\n${body(accessors)}\n}

${await readFile(`src/puzzles/${word}/report.d.ts`, "utf8")}
export interface Puzzles {
  ${word}: { options: ${name}Options; report: ${name}Report; props: ${name}Props; element: PuzzleElement & ${name}Properties };
}
`;
}
