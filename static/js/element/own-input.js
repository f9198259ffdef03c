// A page cannot see into a shadow tree. So it would take typing in a figure for its own shortcuts,
// and a drag for a swipe. The keys that step a figure are in src/web/figure/keys.rs.

/** A clicker, a dialog and a focus trap need these wherever the focus is. */
const PAGE_KEYS = /^(Page|Escape|Tab)/;

/** The selector of the controls that an event belongs to. @param {Event & { key?: string }} event */
function ownersOf({ key }) {
  if (!key) return "input, textarea, [data-holding] *";
  return key === " " || key === "Enter" ? "input, textarea, select, button" : "input, textarea, select";
}

/** @param {HTMLElement} root */
export function keepOwnInput(root) {
  for (const type of ["keydown", "keypress", "keyup", "pointermove", "touchmove"]) {
    /** @param {Event & { key?: string }} event */
    const keep = (event) => {
      const target = /** @type {Element} */ (event.target);
      const isOwn = root.contains(target) && target.matches(ownersOf(event));
      if (isOwn && !PAGE_KEYS.test(event.key ?? "")) event.stopPropagation();
    };
    root.addEventListener(type, keep, { passive: true });
  }
}
