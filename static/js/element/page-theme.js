// Whether the page around an element is dark, and when that may have changed. Nothing here polls.

/** The ancestors that paint behind an element, nearest first, through slots and shadow roots.
 * @param {Element} element */
function* ancestry(element) {
  for (let /** @type {Element | null | undefined} */ node = element; node; ) {
    yield node;
    node = node.assignedSlot ?? node.parentElement ?? /** @type {ShadowRoot | null} */ (node.parentNode)?.host;
  }
}

/**
 * Brightness and opacity of a computed colour, each from 0 to 1.
 * @param {string} colour
 * @param {HTMLElement} probe lets the browser convert from spaces such as oklch
 */
function measure(colour, probe) {
  const legacy = colour.startsWith("rgb");
  if (!legacy) probe.style.floodColor = `color-mix(in srgb, ${colour}, ${colour})`;
  const channels = (legacy ? colour : getComputedStyle(probe).floodColor).match(/-?[\d.]+(e-?\d+)?/g) ?? [];
  const [red = 0, green = 0, blue = 0, opacity = 1] = channels.map(Number);
  return { brightness: (0.3 * red + 0.59 * green + 0.11 * blue) / (legacy ? 255 : 1), opacity };
}

/**
 * Judges by the nearest solid background. Behind an image or nothing at all, light text means a dark page.
 * @param {Element} element
 * @param {HTMLElement} probe
 */
export function isOnDarkPage(element, probe) {
  // Chrome's auto dark mode changes no computed colour but `canvas`, and that even in a light colour scheme.
  const isCanvasDark = (/** @type {string | null} */ part) =>
    measure(getComputedStyle(probe, part).backgroundColor, probe).brightness < 0.5;
  if (isCanvasDark(null) && isCanvasDark("::after")) return true;
  for (const ancestor of ancestry(element)) {
    const { backgroundColor, backgroundImage } = getComputedStyle(ancestor);
    const { brightness, opacity } = measure(backgroundColor, probe);
    if (opacity > 0.5) return brightness < 0.5;
    if (backgroundImage !== "none") break;
  }
  return measure(getComputedStyle(element).color, probe).brightness > 0.6;
}

/**
 * Calls `check` whenever the page's colours may have changed, until `signal` aborts.
 * @param {Element} element
 * @param {HTMLElement} probe has a transition on its inherited colour, so that any change of that colour is an event
 * @param {() => void} check
 * @param {AbortSignal} signal
 */
export function watchPageTheme(element, probe, check, signal) {
  const observer = new MutationObserver(check);
  for (const ancestor of ancestry(/** @type {Element} */ (element.parentElement ?? document.documentElement))) {
    observer.observe(ancestor, { attributes: true });
  }
  signal.addEventListener("abort", () => observer.disconnect());

  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", check, { signal });
  probe.addEventListener("transitionend", check, { signal });
  /** @param {TransitionEvent} event */
  const afterFade = ({ propertyName, target }) => {
    if (propertyName === "background-color" && /** @type {Node} */ (target).contains(element)) check();
  };
  document.addEventListener("transitionend", afterFade, { signal });
}
