// Swaps the prerendered poster for the running app without the reader noticing.

import { counterpart, identify } from "./counterpart.js";
import { earlyInput, replay } from "./early-input.js";

const turn = () => new Promise((resolve) => setTimeout(resolve));

/**
 * Resolves as soon as the app has started and its figures know their widths, before the browser lays it out unseen.
 * See src/site/handover.rs.
 * @param {Element} app
 */
const whenDrawn = (app) =>
  new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (app.hasAttribute("data-started") && !app.querySelector(".measuring")) resolve(observer.disconnect());
    }).observe(app, { subtree: true, childList: true, attributeFilter: ["data-started", "class"] });
  });

/** @param {(root: Element) => void} mount draws the app */
export async function handOver(mount) {
  const poster = /** @type {Element} */ (document.querySelector(".site-poster"));
  const app = Object.assign(document.createElement("div"), { className: "site site-unready" });
  poster.after(app);
  mount(app);

  /** @param {Element} element */
  const twin = (element) => counterpart(identify(element, poster), app);
  await whenDrawn(app);

  for (const details of poster.querySelectorAll("details")) {
    if (details.open || "toggled" in details.dataset) twin(details)?.toggleAttribute("open", details.open);
  }
  // A press in a beat that the reader has left is not for the one that is showing.
  const inputs = earlyInput()
    .filter(({ target }) => target.closest(".beat")?.getClientRects().length !== 0)
    .map((input) => ({ input, target: counterpart(input.identity, app) }));
  const focused = twin(document.activeElement ?? poster);
  dispatchEvent(new Event("handover"));
  app.classList.remove("site-unready");
  // Reading this lays the page out, so it waits until the app is in its final styles.
  const top = scrollY;
  poster.remove();
  document.documentElement.removeAttribute("data-awaiting");
  if (scrollY !== top) scrollTo({ top, behavior: "instant" });
  focused?.focus({ preventScroll: true });

  for (const { input, target } of inputs) {
    if (target) replay(input, target);
    await turn();
  }
}
