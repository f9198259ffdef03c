// Taking over from a fallback whose steps were drawn ahead. See src/figure/ahead.

/**
 * Where the reader has got to. The step is left out if it is still the one that the figure opens at.
 * @param {Element} element
 */
export function placeInFallback(element) {
  const radio = /** @type {HTMLInputElement | null} */ (element.querySelector(".ahead > :checked"));
  return {
    step: radio && !radio.defaultChecked ? Number(radio.value) : undefined,
    hasFocus: Boolean(element.querySelector(".ahead > :focus")),
  };
}
