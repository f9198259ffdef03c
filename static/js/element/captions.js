// The author's captions: children with `data-step`. Their text becomes the option `captions`, and while the figure
// runs, each is shown whole in the slot that the figure keeps for its line.

/** @param {Element} element */
const captions = (element) => [...element.children].filter((child) => child.hasAttribute("data-step"));

/** @param {Element} element */
export const captionsOption = (element) =>
  captions(element)
    .map((child) => `${child.getAttribute("data-step")}: ${child.textContent}`.replace(/[\t\n\r ]+/g, " ").trim())
    .join("\n");

/** @param {Element} element @param {boolean} isRunning if not, they are fallback content */
export function slotCaptions(element, isRunning) {
  for (const [index, child] of captions(element).entries()) {
    const slot = isRunning ? `caption-${index}` : "";
    if (child.slot !== slot) child.slot = slot;
  }
}
