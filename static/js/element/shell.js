// An element's shadow tree: its fallback, and the place where the figure is drawn.

import { trustedMarkup } from "../trusted.js";
import { slotCaptions } from "./captions.js";
import { runtime as ownRuntime } from "./runtime.js";

/** @import { Root, Runtime } from "./runtime.js" */

/** More blank paper than this would look worse than a shift. */
const MOST_STRETCH = 1.2;

/** A fallback that starts with this, as the Share panel's does, sets the figure's box. */
const BOX = 'svg[width="100%"][height]';

export class Shell {
  #frame = document.createElement("div");
  #slot = document.createElement("slot");
  #standIn = document.createElement("div");
  /** Where the figure is, and who draws it. @type {{ root: Root, runtime: Runtime } | undefined} */
  #drawn;
  /** The height that the fallback had, if a reader could see it. */
  #room = 0;
  /** See page-theme.js. It also gives the element a width of its own. */
  probe = document.createElement("span");

  /** @param {HTMLElement} host */
  constructor(host) {
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [ownRuntime.sheet];
    this.#frame.className = "shell";
    Object.assign(this.#standIn, { className: "shell-stand-in", dir: "auto" });
    this.probe.className = "shell-probe";
    this.#frame.append(this.#slot, this.#standIn);
    root.append(this.#frame, this.probe);
    root.addEventListener("slotchange", () => this.#noteFallback());
    this.wait();
  }

  #noteFallback() {
    slotCaptions(/** @type {ShadowRoot} */ (this.#frame.parentNode).host, this.state === "running");
    const shows = (/** @type {Node} */ node) => node instanceof Element || node.textContent?.trim();
    this.#frame.toggleAttribute("data-fallback", this.#slot.assignedNodes().some(shows));
    const [first] = this.#slot.assignedElements();
    this.#frame.toggleAttribute("data-boxed", Boolean(first?.matches(BOX)));
  }

  get state() {
    return this.#frame.dataset.state;
  }

  /** Hides the fallback, and gives a place to open a figure in. @param {Runtime} runtime */
  run(runtime) {
    const { top, bottom, height } = this.#frame.getBoundingClientRect();
    this.#room = bottom > 0 && top < innerHeight && this.#frame.checkVisibility?.() !== false ? height : 0;
    // The figure is empty for a moment, and what follows must not move up meanwhile.
    this.#frame.style.minHeight = `${height}px`;
    const root = runtime.takeRoot();
    this.#drawn = { root, runtime };
    /** @type {ShadowRoot} */ (this.#frame.parentNode).adoptedStyleSheets = [runtime.sheet];
    this.#frame.dataset.state = "running";
    this.#noteFallback();
    this.#standIn.replaceChildren();
    this.#standIn.after(root.element);
    return root.figure;
  }

  /**
   * Call once the figure is drawn. The first time, it may stretch to its room; after that it has its own height.
   * @param {boolean} mayStretch
   */
  fitRoom(mayStretch) {
    // A custom property would be tidier, but setting one restyles every shape.
    const sheet = /** @type {HTMLElement | null} */ (this.#frame.querySelector(".sheet"));
    for (const element of [this.#frame, sheet]) element?.style.removeProperty("min-height");
    if (mayStretch && this.#room && this.#room < MOST_STRETCH * this.#frame.offsetHeight) {
      sheet?.style.setProperty("min-height", `${this.#room}px`);
    }
    this.#room = 0;
  }

  focusFigure() {
    /** @type {HTMLElement | null} */ (this.#frame.querySelector(".puzzle"))?.focus({ preventScroll: true });
  }

  /** Destroys the figure, and shows the fallback until the next. */
  wait() {
    this.#frame.dataset.state = "waiting";
    this.#noteFallback();
    if (!this.#drawn) return;
    const { root, runtime } = this.#drawn;
    root.element.remove();
    if (runtime.state === "running") runtime.releaseRoot(root);
    this.#drawn = undefined;
  }

  /**
   * Shows the fallback, or without one `message`.
   * @param {string} message
   * @param {boolean} canBeMended whether the page's author must see the message in any case
   * @param {string} [language] that of the message, unless it is English
   */
  stop(message, canBeMended, language) {
    this.wait();
    this.fitRoom(false);
    this.#frame.dataset.state = canBeMended ? "lacking" : "stopped";
    Object.assign(this.#standIn, { textContent: message, lang: language || "en" });
  }

  /**
   * Gives a figure that is not yet drawn a picture to print.
   * @param {string} svg
   */
  showPoster(svg) {
    this.#standIn.innerHTML = trustedMarkup(svg);
  }
}
