// An element's shadow tree: its fallback, and the place where the figure is drawn.

import { Mounted } from "build:bindings";
import css from "build:element-css";
import { STOPPED_MESSAGE } from "./runtime.js";

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** Roots whose figures have gone. See `Berth` in src/bin/element. @type {Berth[]} */
const spare = [];

/** @typedef {{ root: HTMLElement, figure: Mounted }} Berth */

/** More blank paper than this would look worse than a shift. */
const MOST_STRETCH = 1.2;

export class Shell {
  #frame = document.createElement("div");
  #slot = document.createElement("slot");
  #standIn = document.createElement("div");
  /** @type {Berth | undefined} */
  #berth;
  /** The height that the fallback had, if a reader could see it. */
  #room = 0;
  /** See page-theme.js. */
  probe = document.createElement("span");

  /** @param {HTMLElement} host */
  constructor(host) {
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
    }
    const root = host.attachShadow({ mode: "open" });
    // A strict content security policy allows these, but no style element.
    root.adoptedStyleSheets = [sheet];
    this.#frame.className = "shell";
    this.#standIn.className = "shell-stand-in";
    this.probe.className = "shell-probe";
    this.#frame.append(this.#slot, this.#standIn, this.probe);
    root.append(this.#frame);
    this.#slot.addEventListener("slotchange", () => this.#noteFallback());
    this.#noteFallback();
    this.wait();
  }

  #noteFallback() {
    const shows = (/** @type {Node} */ node) => node instanceof Element || node.textContent?.trim();
    this.#frame.toggleAttribute("data-fallback", this.#slot.assignedNodes().some(shows));
  }

  get state() {
    return this.#frame.dataset.state;
  }

  /** Hides the fallback, and gives a place to open a figure in. */
  run() {
    const { top, bottom, height } = this.#frame.getBoundingClientRect();
    this.#room = bottom > 0 && top < innerHeight && this.#frame.checkVisibility?.() !== false ? height : 0;
    // The figure is empty for a moment, and what follows must not move up meanwhile.
    this.#frame.style.minHeight = `${height}px`;
    const root = document.createElement("div");
    this.#berth = spare.pop() ?? { root, figure: new Mounted(root) };
    this.#frame.dataset.state = "running";
    this.#standIn.replaceChildren();
    this.#standIn.after(this.#berth.root);
    return this.#berth.figure;
  }

  /**
   * Call once the figure is drawn. The first time, it may stretch to its room; after that it has its own height.
   * @param {boolean} mayStretch
   */
  fitRoom(mayStretch) {
    const { style } = this.#frame;
    style.removeProperty("min-height");
    style.removeProperty("--held");
    if (mayStretch && this.#room && this.#room < MOST_STRETCH * this.#frame.offsetHeight) {
      style.setProperty("--held", `${this.#room}px`);
    }
    this.#room = 0;
  }

  /** Destroys the figure, and shows the fallback until the next. */
  wait() {
    this.#frame.dataset.state = "waiting";
    if (!this.#berth) return;
    this.#berth.figure.close();
    this.#berth.root.remove();
    spare.push(this.#berth);
    this.#berth = undefined;
  }

  /** Shows the fallback for good, without calling the wasm. */
  stop() {
    this.fitRoom(false);
    this.#frame.dataset.state = "stopped";
    this.#standIn.textContent = STOPPED_MESSAGE;
    this.#berth?.root.remove();
  }

  /**
   * Gives a figure that is not yet drawn a picture to print.
   * @param {string} svg
   */
  showPoster(svg) {
    this.#standIn.replaceChildren(new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
  }
}
