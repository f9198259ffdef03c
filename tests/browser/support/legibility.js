/**
 * Text under `root` that is still English, is cut off, or runs out of its control or bubble. It runs in the page.
 * `english` is the source of a pattern that finds English.
 */
export function illegible(root, english) {
  const found = [];
  // Code, the rule language, options, names, the letters of circles and cards, and units are the same in every language.
  const exempt = /\b[A-H]\b|say red|if, and, say.*|Hats & Coins|Hugo|[a-z-]+\.js|English|[a-z-]+="[^"]*"/g;
  const isEnglish = (text) => new RegExp(english, "i").test(text.replace(exempt, ""));
  const boxOf = (element) => element.getBoundingClientRect();
  const spills = (inner, outer) => inner.left < outer.left - 1.5 || inner.right > outer.right + 1.5;

  /** The rounded box that is drawn behind a picture's text. */
  function bubbleOf(element, { x, y, width, height }) {
    const [across, down] = [x + width / 2, y + height / 2];
    const isBehind = (shape) => {
      const { left, right, top, bottom } = boxOf(shape);
      return left < across && across < right && top < down && down < bottom;
    };
    const group = element.closest("g:has(> rect[rx], > g:first-child > rect[rx])");
    return [...(group?.querySelectorAll(":scope > rect[rx], :scope > g:first-child > rect[rx]") ?? [])].findLast(
      isBehind,
    );
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const [text, element] = [node.data.trim(), node.parentElement];
    if (!text || element.closest("code, pre, textarea, noscript, [hreflang]")) continue;
    if (isEnglish(text)) found.push(`English: ${text}`);
    const unseen = ".unseen, option, .site-name, .site-header > .language-menu > summary";
    if (element.closest(unseen) || !element.checkVisibility({ visibilityProperty: true })) continue;
    // It is there for screen readers alone.
    if (getComputedStyle(element).clipPath === "inset(50%)" && element.closest(".home")) continue;
    const range = document.createRange();
    range.selectNode(node);
    const box = range.getBoundingClientRect();
    // A camera cuts through the line of prisoners on purpose.
    const isInLine = element.closest(".stage") && text.length < 10;
    const scrolls = getComputedStyle(element.closest("button")?.parentElement ?? element).overflowX === "auto";
    const frame = element.closest("svg:not(svg svg), .puzzle") ?? root;
    if (!isInLine && !scrolls && spills(box, boxOf(frame))) found.push(`Cut off: ${text}`);
    const holder = element.closest("svg") ? bubbleOf(element, box) : element.closest("button, a, .chip, .tray, td, th");
    if (holder && spills(box, boxOf(holder))) found.push(`Too long: ${text}`);
  }
  for (const { ariaLabel } of root.querySelectorAll("[aria-label]")) {
    if (isEnglish(ariaLabel)) found.push(`English: ${ariaLabel}`);
  }
  return found;
}

/** The made-up language has no plain vowel, and no real one has these words. */
export const englishIn = (language) => (language === "xx" ? "[aeiou]" : String.raw`\b(the|with|your|this|of)\b`);
