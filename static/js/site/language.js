// Taking the reader's place to the same page in another language.

import languages from "build:languages";
import { serving } from "../languages.js";

/** The menu's links get this page's query and fragment just before they are used, and the menu closes as menus do. */
export function keepPlaceInMenu() {
  for (const type of ["pointerdown", "focusin", "click"]) {
    addEventListener(type, ({ target }) => answer(/** @type {Element} */ (target)), true);
  }
  addEventListener("keydown", ({ key }) => {
    const summary = /** @type {HTMLElement | null} */ (document.querySelector(".language-menu[open] > summary"));
    if (key !== "Escape" || !summary) return;
    summary.focus();
    summary.click();
  });
}

/** @param {Element} target */
function answer(target) {
  const link = /** @type {HTMLAnchorElement | null} */ (target.closest?.("a[hreflang]"));
  if (link) Object.assign(link, { search: location.search, hash: location.hash });
  const open = document.querySelector("header > .language-menu[open]");
  if (!open?.contains(target)) open?.removeAttribute("open");
}

/** A link with `lang=es` asks for the page in `es/`. Nothing else ever changes a page's language. */
export function obeyLink() {
  const [pair, tag = ""] = /(?<=[?&])(?:amp;)*lang=([^&]*)&?/i.exec(location.search) ?? [];
  const wanted = serving(tag, ["en", ...languages]);
  if (!pair || !wanted) return;
  const root = serving(document.documentElement.lang, languages) ? "../" : "./";
  const page = location.pathname.split("/").pop() + location.search.replace(pair, "").replace(/[?&]$/, "");
  location.replace(root + (wanted === "en" ? "" : `${wanted}/`) + page + location.hash);
}
