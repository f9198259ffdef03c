// Keeps a page's address in the reader's tone, so that each program and figure need only read the address.
// A choice of tone is stored. A link's tone wins over it, until the reader chooses again.

/** In `localStorage` it is the choice. In `sessionStorage` it says that this tab's earlier addresses are out of date. */
const KEY = "hats-and-coins/tone";

/** A browser may refuse either storage, and the address alone then holds the tone.
 * @template T @param {() => T} use */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const usualTone = () => (attempt(() => localStorage.getItem(KEY)) === "classic" ? "classic" : "gentle");

/** @param {{ search: string }} address */
const toneIn = ({ search }) => /[?&](?:amp;)*tone=([^&]+)/i.exec(search)?.[1].toLowerCase();

/** Leaves the rest of the query as it is written. @param {string} search @param {string} tone */
function withTone(search, tone) {
  const others = search
    .slice(1)
    .split("&")
    .filter((pair) => pair && !/^(amp;)*tone=/i.test(pair));
  return [...others, `tone=${tone}`].join("&");
}

/** Returns whether it changed the address. */
function correctAddress() {
  const linked = toneIn(location);
  const isOverruled = !linked || attempt(() => sessionStorage.getItem(KEY));
  if (!isOverruled || (linked ?? "gentle") === usualTone()) return false;
  const address = Object.assign(new URL(location.href), { search: withTone(location.search, usualTone()) });
  attempt(() => history.replaceState(history.state, "", address));
  return true;
}

/** @param {Event} event */
function hearPress({ target }) {
  const pressed = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest?.("[data-tone], a[href]"));
  const [chosen, shown] = [pressed?.dataset.tone, toneIn(location)];
  if (chosen) {
    attempt(() => [localStorage, sessionStorage].map((storage) => storage.setItem(KEY, chosen)));
  } else if (pressed instanceof HTMLAnchorElement && shown && shown !== usualTone() && !toneIn(pressed)) {
    // Pages name the classic tone in their links anyway. The gentle one needs naming only for this reader.
    const [, file = "", search = "", fragment = ""] =
      /^([\w-]+\.html)([^#]*)(.*)/.exec(pressed.getAttribute("href") ?? "") ?? [];
    if (file) pressed.setAttribute("href", `${file}?${withTone(search, shown)}${fragment}`);
  }
}

export function keepTone() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const isNewLink = load?.type === "navigate" && (toneIn(location) ?? usualTone()) !== usualTone();
  if (isNewLink) attempt(() => sessionStorage.removeItem(KEY));
  correctAddress();
  addEventListener("popstate", correctAddress);
  addEventListener("pageshow", ({ persisted }) => persisted && correctAddress() && location.reload());
  addEventListener("click", hearPress, true);
}
