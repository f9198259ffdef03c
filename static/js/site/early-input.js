// What the reader does to the prerendered page is noted, and done again once the program has replaced it.
// A lesson's questions need none of that: they work as plain HTML, which the program reads.

import { identify } from "./counterpart.js";

/** @import { Identity } from "./counterpart.js" */
/** @typedef {{ target: Element, type: string, identity: Identity }} Input */

/** early.js and the program are separate scripts, so the list lives on the document. */
const shared = /** @type {Document & { earlyInput?: Input[] }} */ (globalThis.document);

/** Each kind of event, and what it is noted on. */
const CONTROLS = { click: "button, .touchable", input: "input:not([type=radio]), textarea", change: "select" };

export const earlyInput = () => (shared.earlyInput ??= []);

/** @param {Event} event @param {string} selector */
const within = ({ target }, selector) =>
  target instanceof Element ? target.closest(`.site-poster :is(${selector})`) : null;

export function recordEarlyInput() {
  addEventListener("click", (event) => within(event, "summary")?.parentElement?.setAttribute("data-toggled", ""));
  addEventListener("change", (event) => within(event, "[type=radio]")?.setAttribute("data-tried", ""));
  for (const [type, selector] of Object.entries(CONTROLS)) {
    addEventListener(type, (event) => {
      const [target, poster] = [within(event, selector), document.querySelector(".site-poster")];
      if (!target || !poster) return;
      earlyInput().push({ target, type, identity: identify(target, poster) });
      poster.toggleAttribute("data-behind", true);
    });
  }
}

/** Repeats an input on its target's counterpart. @param {Input} input @param {Element} twin */
export function replay({ target, type }, twin) {
  if (type !== "click") {
    for (const property of ["value", "checked"]) Reflect.set(twin, property, Reflect.get(target, property));
  }
  twin.dispatchEvent(new (type === "click" ? MouseEvent : Event)(type, { bubbles: true }));
}
