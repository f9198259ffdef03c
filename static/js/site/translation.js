// A browser's translator replaces text nodes with font elements, while Yew holds on to the nodes that it made.
// So an element's translation is undone as soon as Yew changes it, and the translator then sees new text.

/** The translator's changes to each element, in order. @type {WeakMap<Node, MutationRecord[]>} */
const changes = new WeakMap();
/** Where each replaced text node was. @type {WeakMap<Node, Node>} */
const homes = new WeakMap();

let hasSeenFont = false;

const translations = new MutationObserver(note);
const replacedTexts = new MutationObserver((records) => {
  for (const { target } of records) undo(/** @type {Node} */ (homes.get(target)));
});

/** @param {Element} app */
export function surviveTranslation(app) {
  translations.observe(app, { childList: true, subtree: true });
}

/** @param {MutationRecord} record */
const movesFont = ({ addedNodes, removedNodes }) =>
  [...addedNodes, ...removedNodes].some(({ nodeName }) => nodeName === "FONT");

/** @param {MutationRecord[]} records */
function note(records) {
  // Most pages are never translated, and this is far quicker than reading every change.
  hasSeenFont ||= document.querySelector("font") !== null;
  if (!hasSeenFont) return;
  const translated = new Set(records.filter(movesFont).map(({ target }) => target));
  for (const record of records.filter(({ target }) => translated.has(target))) {
    const { target: element, removedNodes } = record;
    if (!changes.has(element)) undoBeforeChanges(element);
    changes.set(element, [...(changes.get(element) ?? []), record]);
    for (const node of removedNodes) {
      homes.set(node, element);
      replacedTexts.observe(node, { characterData: true });
    }
  }
}

/** These are the two methods by which Yew changes an element's children. @param {Node} element */
function undoBeforeChanges(element) {
  for (const method of /** @type {const} */ (["insertBefore", "removeChild"])) {
    Reflect.set(element, method, (/** @type {unknown[]} */ ...given) => {
      undo(element);
      return Reflect.apply(Node.prototype[method], element, given);
    });
  }
}

/** @param {Node} element */
function undo(element) {
  note(translations.takeRecords());
  const { insertBefore, removeChild } = Node.prototype;
  for (const { addedNodes, removedNodes, nextSibling } of changes.get(element)?.splice(0).reverse() ?? []) {
    for (const node of addedNodes) if (node.parentNode === element) removeChild.call(element, node);
    for (const node of removedNodes) insertBefore.call(element, node, nextSibling);
  }
  // Those changes were not the translator's.
  translations.takeRecords();
}
