// The hint, the solution and the answers to follow-up questions, which stay folded away until the reader asks for them.

import { openTarget } from "./target.js";

const folds = [...document.querySelectorAll("article details")].filter((fold) => fold instanceof HTMLDetailsElement);

const noteOpen = () => folds.map((fold) => fold.open);

/** @param {boolean[]} noted */
function restore(noted) {
  for (const [index, fold] of folds.entries()) fold.open = Boolean(noted[index]);
}

/** They are noted in the history and not in the address, so that a link to the page gives nothing away. */
export function keepFoldsOpen() {
  if (Array.isArray(history.state?.open)) restore(history.state.open);
  else openTarget();
  addEventListener("hashchange", openTarget);
  const keep = () => history.replaceState({ open: noteOpen() }, "");
  // A link or the reader may have opened one before this script came.
  keep();
  for (const fold of folds) fold.addEventListener("toggle", keep);
}

/** On a phone, a fold opens below the foot of the screen. */
export function showWhatOpens() {
  for (const fold of folds) {
    const show = () => fold.open && fold.scrollIntoView({ block: "nearest" });
    fold.querySelector("summary")?.addEventListener("click", () => requestAnimationFrame(show));
  }
}

/** The stylesheet can do this only where there is `::details-content`. */
export function printFoldsOpen() {
  /** @type {boolean[] | undefined} */
  let onScreen;
  addEventListener("beforeprint", () => {
    onScreen ??= noteOpen();
    restore(folds.map(() => true));
  });
  addEventListener("afterprint", () => {
    if (onScreen) restore(onScreen);
    onScreen = undefined;
  });
}
