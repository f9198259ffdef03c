// Runs before the first paint, long before the wasm.

import { openTargetAsItArrives } from "./article/target.js";
import { announceComposedText } from "./site/composing.js";
import { recordEarlyInput } from "./site/early-input.js";
import { keepPlaceInMenu, obeyLink } from "./site/language.js";
import { awaitNeededScripts } from "./site/needed.js";
import { keepTone } from "./site/tone.js";

obeyLink();
keepPlaceInMenu();
keepTone();

// The prerendered page is not the one that a link with options asks for, so the stylesheet holds it back.
const page = document.documentElement;
const options = page.dataset.options?.split(" ").filter(Boolean) ?? [];
const asked = [...new URLSearchParams(location.search)].filter(([key, value]) => value && key !== "tone");
// Only the start of a key counts, since the app also understands `prisoner` and `fakeWeight`.
const isOption = (/** @type {string} */ key) =>
  options.some((one) => one.slice(0, 4) === key.toLowerCase().slice(0, 4));
page.toggleAttribute(
  "data-awaiting",
  asked.some(([key]) => isOption(key)),
);
page.toggleAttribute("data-alone", new URLSearchParams(location.search).has("alone"));

recordEarlyInput();
announceComposedText();
openTargetAsItArrives();

// A browser may go to the fragment only just after this event, and until then a lesson would show its opening.
page.toggleAttribute("data-seeking", location.hash !== "");
addEventListener("DOMContentLoaded", () => setTimeout(() => page.removeAttribute("data-seeking")));

Object.assign(document, { whenReady: awaitNeededScripts() });
