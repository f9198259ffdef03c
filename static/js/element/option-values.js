// A script's values as the text of options.

/** A bare comma between items would make one number of `[9, 11]`. @param {unknown} value @returns {string} */
const text = (value) => listed(value)?.map(text).join(", ") ?? String(value ?? "");

/** @param {unknown} value @returns {unknown[] | undefined} */
const listed = (value) =>
  typeof value === "object" && value && Symbol.iterator in value
    ? [.../** @type {Iterable<unknown>} */ (value)]
    : undefined;

/** The text of each item of a list, or of a single value. @param {unknown} value */
export function itemsOf(value) {
  const items = listed(value) ?? [value];
  return items.length > 0 ? items.map(text) : ["none"];
}
