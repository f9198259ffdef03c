// The author's captions: children with `data-step`. Their text becomes the option `captions`, and while the figure
// runs, each is shown whole in the slot that the figure keeps for its line.

/** @param {Element} element */
const captions = (element) => [...element.children].filter((child) => child.hasAttribute("data-step"));

/** Unlike `innerText`, it is the same whether or not a node is shown. @param {Node} node @returns {string} */
function textOf(node) {
  if (node instanceof Text) return node.data;
  return [...node.childNodes].map(textOf).join("") + (/^(P|DIV|LI|BR|H\d)$/.test(node.nodeName) ? " " : "");
}

/** @param {Element} element */
export const captionsOption = (element) =>
  captions(element)
    .map((child) => `${child.getAttribute("data-step")}: ${textOf(child)}`.replace(/[\t\n\r ]+/g, " ").trim())
    .join("\n");

/** @param {Element} element @param {boolean} isRunning if not, they are fallback content */
export function slotCaptions(element, isRunning) {
  for (const [index, child] of captions(element).entries()) {
    const slot = isRunning ? `caption-${index}` : "";
    if (child.slot !== slot) child.slot = slot;
  }
}
