// Watches for the scripts that a page needs. If one does not come, it says so and can ask for it again.
// That takes no reload, so whatever the reader has done in the plain page is kept.

import { ARRIVAL } from "../arrival.js";
import { LANGUAGES } from "../languages.js";
import { trusted } from "../trusted.js";

/** A connection can also hang. The notice goes again if the script does come. */
const PATIENCE_MILLISECONDS = 30_000;

const tagsOf = (state = "") =>
  /** @type {HTMLScriptElement[]} */ ([...document.querySelectorAll(`[data-needed${state}]`)]);
const awaited = () => tagsOf().filter(({ dataset }) => dataset.needed !== "arrived");

/** Resolves once the page has been read and all those scripts have run. */
export function awaitNeededScripts() {
  const progress = new EventTarget();
  /** @param {unknown} tag @param {"arrived" | "failed"} state */
  function note(tag, state) {
    if (awaited().some((one) => one === tag)) /** @type {HTMLElement} */ (tag).dataset.needed = state;
    if (document.readyState === "loading") return;
    document.querySelector(".site-missing")?.toggleAttribute("hidden", tagsOf("=failed").length === 0);
    if (awaited().length === 0) progress.dispatchEvent(new Event("complete"));
  }
  const giveUpLater = () => awaited().map((tag) => setTimeout(() => note(tag, "failed"), PATIENCE_MILLISECONDS));

  for (const type of [ARRIVAL, LANGUAGES]) addEventListener(type, () => note(document.currentScript, "arrived"));
  // These do not reach the window.
  for (const type of ["load", "error"]) document.addEventListener(type, ({ target }) => note(target, "failed"), true);
  addEventListener("DOMContentLoaded", () => {
    note(undefined, "failed");
    giveUpLater();
    document.querySelector(".site-missing button")?.addEventListener("click", () => {
      tagsOf("=failed").forEach(askAgain);
      note(undefined, "failed");
      giveUpLater();
    });
  });
  return new Promise((resolve) => progress.addEventListener("complete", resolve));
}

/** @param {HTMLScriptElement} failed */
function askAgain(failed) {
  // A copy that was cut short may be in a cache.
  const address = Object.assign(new URL(failed.src), { search: `${Date.now()}` });
  const tag = Object.assign(document.createElement("script"), { src: trusted().createScriptURL(address.href) });
  tag.dataset.needed = "";
  failed.replaceWith(tag);
}
