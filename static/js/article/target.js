// Links that point into a fold, such as the one to a solution's answer.

const target = () => document.getElementById(location.hash.slice(1));

/** Safari before 26.2 does not open the `details` that a link points into. */
export function openTarget() {
  if (target()?.parentElement?.closest("details:not([open])")?.toggleAttribute("open")) target()?.scrollIntoView();
}

/** Browsers wait for the end of the page before they go to such a place, and most of the page comes after it. */
export function openTargetAsItArrives() {
  // Otherwise the reader has been here before, and the folds and the scroll will be put back as they were.
  if (!location.hash || history.state?.open) return;
  const observer = new MutationObserver(() => {
    const found = target();
    if (!found?.closest("article details")) return;
    openTarget();
    found.scrollIntoView();
    // It cannot reach the top of the screen until enough has come after it.
    if (document.documentElement.scrollHeight - scrollY > innerHeight + 1) observer.disconnect();
  });
  observer.observe(document, { childList: true, subtree: true });
  addEventListener("DOMContentLoaded", () => observer.disconnect());
}
