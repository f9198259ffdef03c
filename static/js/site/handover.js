// Swaps the prerendered poster for the running app without the reader noticing.

import { counterpart, identify } from "./counterpart.js";
import { earlyInput, replay } from "./early-input.js";
import { surviveTranslation } from "./translation.js";

const turn = () => new Promise((resolve) => setTimeout(resolve));

/** @param {(root: Element) => void} mount draws the app */
export async function handOver(mount) {
  const poster = /** @type {Element} */ (document.querySelector(".site-poster"));
  const app = Object.assign(document.createElement("div"), { className: "site site-unready" });
  const top = scrollY;
  poster.after(app);
  // Yew draws the whole page in the microtask that comes before this one.
  await mount(app);
  if (!app.isConnected) return;

  /** @param {Element} element */
  const twin = (element) => counterpart(identify(element, poster), app);
  for (const details of poster.querySelectorAll("details")) {
    if (details.open || "toggled" in details.dataset) twin(details)?.toggleAttribute("open", details.open);
  }
  // A press in a beat that the reader has left is not for the one that is showing.
  const inputs = earlyInput()
    .filter(({ target }) => target.closest(".beat")?.getClientRects().length !== 0)
    .map((input) => ({ input, target: counterpart(input.identity, app) }));
  const { activeElement } = document;
  const focused = activeElement && poster.contains(activeElement) ? twin(activeElement) : undefined;
  dispatchEvent(new Event("handover"));
  app.classList.remove("site-unready");
  poster.remove();
  surviveTranslation(document.body);
  document.documentElement.removeAttribute("data-awaiting");
  if (top > 0) scrollTo({ top, behavior: "instant" });
  focused?.focus({ preventScroll: true });

  for (const { input, target } of inputs) {
    if (target) replay(input, target);
    await turn();
  }
}
