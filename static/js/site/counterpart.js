// Finds in the app the element that stands for one in the prerendered page.

/** Which of those with its tag and name an element is. @typedef {{ selector: string, name: string | null, index: number }} Identity */

/** @param {Element} element */
const nameOf = (element) =>
  element.getAttribute("aria-label") ?? (element.matches("textarea, details") ? "" : element.textContent);

/** A poster holds each picture in three layouts, of which only one is displayed.
 * @param {Element} root @param {string} selector @param {string | null} name */
const alike = (root, selector, name) =>
  [...root.querySelectorAll(selector)].filter((one) => nameOf(one) === name && one.getClientRects().length > 0);

/** @param {Element} element @param {Element} poster @returns {Identity} */
export function identify(element, poster) {
  // An answer is a radio button in the plain page, and a button in the program.
  if (element.matches("[type=radio]"))
    return { selector: "button", name: element.parentElement?.textContent ?? "", index: 0 };
  const [selector, name] = [element.matches(".touchable") ? ".touchable" : element.localName, nameOf(element)];
  return { selector, name, index: alike(poster, selector, name).indexOf(element) };
}

/** @param {Identity} identity @param {Element} app */
export const counterpart = ({ selector, name, index }, app) =>
  /** @type {HTMLElement | undefined} */ (alike(app, selector, name)[index]);
