// Which scripts can show a figure. src/teaching/script.rs asks the same of the same data.

import puzzles from "build:puzzles";

/** A query's values by their keys, as far as that can be told without the wasm. @param {string} query */
export function valuesOf(query) {
  const pairs = [...new URLSearchParams(query)].map(([key, value]) => [key.replace(/^(amp;)+/, ""), value]);
  return new Map(pairs.map(([key, value]) => [key.trim().toLowerCase(), value.trim().toLowerCase()]));
}

/** The puzzle that is named, else the first that has all the options that are given.
 * @param {Map<string, string>} values @param {string} named */
function puzzleOf(values, named) {
  if (named) return puzzles.find(({ word }) => named.includes(word));
  const candidates = puzzles.filter(({ canBeImplied }) => canBeImplied);
  const owners = (/** @type {string} */ key) => candidates.filter(({ keys }) => keys.includes(key)).length;
  const telling = [...values.keys()].filter(
    (key) => values.get(key) && owners(key) > 0 && owners(key) < candidates.length,
  );
  return candidates.find(({ keys }) => telling.length > 0 && telling.every((key) => keys.includes(key)));
}

/**
 * The files that can show a figure, smallest first. The last runs all of its puzzle, and has its `solve`.
 * @param {string} query
 * @param {string} [puzzle] the one that an element's name implies
 */
export function scriptsFor(query, puzzle = "") {
  const values = valuesOf(query);
  const found = puzzleOf(values, puzzle || (values.get("puzzle") ?? ""));
  /** @param {[string, string]} limit */
  const isWithin = ([key, limit]) =>
    limit === "unnamed" ? !values.has(key) : (limit === "unset" ? /^$/ : /^[\d.]*$/).test(values.get(key) ?? "");
  const isPlainWatch = found && ["", "watch"].includes(values.get("mode") ?? "");
  const { scripts } = found ?? puzzles[0];
  return scripts
    .filter(({ limits }) => !limits || (isPlainWatch && Object.entries(limits).every(isWithin)))
    .map(({ file }) => file);
}
