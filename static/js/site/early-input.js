// What the reader does to the prerendered page is noted, and done again once the app has replaced it.

import { identify } from "./counterpart.js";
import { answerFirstPress } from "./first-press.js";

/** @import { Identity } from "./counterpart.js" */
/** @typedef {{ target: Element, type: string, identity: Identity, answered: boolean }} Input */

/** early.js and site.js are separate scripts, so the list lives on the document. */
const shared = /** @type {Document & { earlyInput?: Input[] }} */ (document);

/** Each kind of event, and what it is noted on. */
const CONTROLS = { click: "button, .touchable", input: "input, textarea", change: "select" };

export const earlyInput = () => (shared.earlyInput ??= []);

export function recordEarlyInput() {
  addEventListener("click", ({ target }) => {
    if (target instanceof Element)
      target.closest(".site-poster summary")?.parentElement?.setAttribute("data-toggled", "");
  });
  let arriving = false;
  for (const [type, selector] of Object.entries(CONTROLS)) {
    addEventListener(type, (event) => {
      const target = event.target instanceof Element && event.target.closest(`.site-poster :is(${selector})`);
      const poster = document.querySelector(".site-poster");
      if (!target || !poster) return;
      const input = { target, type, identity: identify(target, poster), answered: false };
      earlyInput().push(input);
      const answer = () => {
        input.answered = answerFirstPress(target);
        if (!input.answered) poster.toggleAttribute("data-behind", true);
      };
      // A figure's answers come after it in the page, and may still be on their way. Later presses wait behind it.
      arriving ||= target.closest(".figure-card:not(:has(.figure-actions))") !== null;
      if (arriving && document.readyState === "loading") {
        document.addEventListener("readystatechange", answer, { once: true });
      } else answer();
    });
  }
}

/** Repeats an input on its target's counterpart. @param {Input} input @param {Element} twin */
export function replay({ target, type, answered }, twin) {
  const figure = twin.closest(".puzzle");
  figure?.toggleAttribute("data-answered", answered);
  if (type !== "click") {
    for (const property of ["value", "checked"]) Reflect.set(twin, property, Reflect.get(target, property));
  }
  twin.dispatchEvent(new (type === "click" ? MouseEvent : Event)(type, { bubbles: true }));
  setTimeout(() => figure?.removeAttribute("data-answered"));
}
