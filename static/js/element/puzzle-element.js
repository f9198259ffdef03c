// The custom element. docs/embedding-api.md describes its interface.

import { shapes } from "build:script";
import { LANGUAGES, languageOf } from "../languages.js";
import { wordsIn } from "../script-words.js";
import { scriptsFor } from "../scripts.js";
import { warn } from "../warn.js";
import { placeInFallback } from "./ahead.js";
import { defineOptionProperties } from "./option-properties.js";
import { OptionReader } from "./option-reader.js";
import { arrivals, runtimeFor } from "./page.js";
import { isOnDarkPage, watchPageTheme } from "./page-theme.js";
import { Shell } from "./shell.js";

/** @import { Mounted } from "build:bindings" */
/** @import { Runtime } from "./runtime.js" */

const EVENTS = ["puzzle-step", "puzzle-end", "puzzle-answer", "puzzle-error"];

/** How near the viewport a figure starts by itself. */
const NEAR = { rootMargin: "100%" };

// On a server there is nothing to extend.
export class PuzzleElement extends (globalThis.HTMLElement ?? Object) {
  static observedAttributes = Object.keys(shapes);
  /** The puzzle that the element's name implies. */
  static puzzle = "";

  static {
    defineOptionProperties(PuzzleElement.prototype);
  }

  #shell = new Shell(this);
  #reader = new OptionReader();
  /** A misspelt attribute cannot be among the observed ones, nor can a caption. */
  #otherAttributes = new MutationObserver(() => this.#noticeOtherAttributes());
  /** The script that draws it, once that has started. @type {Runtime | undefined} */
  #runtime;
  /** @type {Mounted | undefined} */
  #figure;
  /** Counts its figures, so that a late event from an earlier one is ignored. */
  #lives = 0;
  /** What the figure was last told. */
  #told = { query: "", dark: false };
  /** Whether it has been near the viewport, or a script has used it. */
  #wanted = false;
  /** Calls that wait for the figure to catch up with the attributes. @type {((figure: Mounted) => void)[]} */
  #calls = [];
  /** @type {Promise<void> | undefined} */
  #ready;
  /** Set for as long as `#ready` is pending. @type {(() => void) | undefined} */
  #settle;
  /** Whether the figure owes a `puzzle-ready` for the options that it was last told. */
  #drawing = false;
  /** The reader's work, from when it last left the page. */
  #saved = "";
  /** @type {AbortController | undefined} */
  #connection;

  connectedCallback() {
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const nearby = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) this.#want();
    }, NEAR);
    nearby.observe(this);
    signal.addEventListener("abort", () => nearby.disconnect());
    addEventListener("beforeprint", () => this.#prepareToPrint(), { signal });
    watchPageTheme(this, this.#shell.probe, () => this.#update(), signal);
    arrivals.addEventListener("arrival", () => this.#isLacking && this.#updateSoon(), { signal });
    addEventListener(LANGUAGES, () => this.#noticeOtherAttributes(), { signal });
    this.#runtime?.dependants.add(this.#fallBack);
    this.#otherAttributes.observe(this, { attributes: true, childList: true, characterData: true, subtree: true });

    // A property that was assigned before the element was defined would hide its setter.
    for (const [name, value] of Object.entries(this)) {
      if (name in PuzzleElement.prototype && Reflect.deleteProperty(this, name)) Reflect.set(this, name, value);
    }
    // Its script starts even if the figure is far away, since printing cannot wait for that.
    this.#updateSoon();
  }

  disconnectedCallback() {
    this.#connection?.abort();
    // A move is a removal and an insertion in one go, and must keep the figure.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#runtime?.dependants.delete(this.#fallBack);
      if (!this.#live) return;
      this.#close();
      this.#unsettle();
    });
  }

  attributeChangedCallback() {
    if (!this.#live && !this.#isLacking) return;
    this.#unsettle();
    this.#updateSoon();
  }

  #noticeOtherAttributes() {
    if (this.#live && this.#options !== this.#told.query) this.attributeChangedCallback();
  }

  /** @returns {Promise<void>} */
  get ready() {
    this.#want();
    return /** @type {Promise<void>} */ (this.#ready);
  }

  /** @returns {number} */
  get step() {
    return this.#use()?.step() ?? 0;
  }

  /** @param {number | string | null | undefined} step a number, "end" or "5-question". With none, the first. */
  set step(step) {
    const [text, asks] = `${step ?? 0}`.split(/(-question)$/);
    const number = text === "end" ? Infinity : Number(text);
    if (Number.isNaN(number)) throw new TypeError(`step="${step}" won’t work. Use a step number from 0, or end.`);
    this.#call((figure) => figure.go(number, Boolean(asks)));
  }

  get stepCount() {
    return this.#use()?.stepCount() ?? 0;
  }

  get paused() {
    return this.#use()?.paused() ?? true;
  }

  get query() {
    const asWritten = [this.#puzzle && `puzzle=${this.#puzzle}`, this.#options].filter(Boolean).join("&");
    return this.#use()?.query() || asWritten;
  }

  play() {
    this.#call((figure) => figure.play());
  }

  pause() {
    this.#call((figure) => figure.pause());
  }

  next() {
    this.#call((figure) => figure.next());
  }

  previous() {
    this.#call((figure) => figure.previous());
  }

  toSVG() {
    const figure = this.#use();
    if (!figure) throw new DOMException("The figure is not running. Await `ready` first.", "InvalidStateError");
    return figure.toSVG();
  }

  get #puzzle() {
    return /** @type {typeof PuzzleElement} */ (this.constructor).puzzle;
  }

  /** The options as a query. Rust does the reading. */
  get #options() {
    return this.#reader.read(this, this.#puzzle, this.#runtime);
  }

  get #live() {
    return this.#runtime?.state === "running" ? this.#figure : undefined;
  }

  /** Whether the script that it needs is missing. */
  get #isLacking() {
    return this.#shell.state === "lacking";
  }

  /** The files that can show it with its present options. */
  get #scripts() {
    return scriptsFor(this.#options, this.#puzzle);
  }

  #want() {
    // A script that has just set an attribute must not have to wait for the observer.
    if (this.#otherAttributes.takeRecords().length > 0) this.#noticeOtherAttributes();
    if (this.#wanted) return;
    this.#wanted = true;
    this.#unsettle();
    this.#updateSoon();
  }

  #use() {
    this.#want();
    return this.#live;
  }

  /** @param {(figure: Mounted) => void} call */
  #call(call) {
    const figure = this.#use();
    if (this.#settle) this.#calls.push(call);
    else if (figure) call(figure);
  }

  #unsettle() {
    if (this.#settle) return;
    this.#ready = new Promise((resolve) => {
      this.#settle = resolve;
    });
  }

  #finish() {
    this.#settle?.();
    this.#settle = undefined;
    for (const call of this.#calls.splice(0)) if (this.#live) call(this.#live);
  }

  /** Waits at least a microtask, so that attributes which are set together are read together. */
  async #updateSoon() {
    if (!this.isConnected) return;
    const scripts = this.#scripts;
    const kept = this.#runtime && scripts.includes(this.#runtime.file) ? this.#runtime : undefined;
    const found = await (kept ?? runtimeFor(scripts).catch((/** @type {Error} */ error) => error));
    if (String(scripts) !== String(this.#scripts)) this.#updateSoon();
    else if (found instanceof Error) this.#lack(found.message);
    else this.#runBy(found);
  }

  /** @param {Runtime} runtime */
  #runBy(runtime) {
    if (runtime !== this.#runtime) {
      this.#close();
      this.#runtime?.dependants.delete(this.#fallBack);
      this.#runtime = runtime;
    }
    if (this.isConnected) runtime.dependants.add(this.#fallBack);
    if (runtime.state === "stopped") this.#fallBack();
    else this.#update();
  }

  /** Destroys the figure, and keeps the reader's work for the next. */
  #close() {
    this.#saved = this.#live?.save() ?? this.#saved;
    this.#figure = undefined;
    this.#shell.wait();
  }

  /** Brings the figure into line with the attributes and the page, starting it if need be. */
  #update() {
    const runtime = this.#runtime;
    if (runtime?.state !== "running" || !this.isConnected) return;
    // The wasm may have found an option that this script cannot run under a misspelt key.
    if (!this.#scripts.includes(runtime.file)) return void this.#updateSoon();
    if (!this.#wanted) return;
    const before = this.#told;
    this.#told = { query: this.#options, dark: isOnDarkPage(this, this.#shell.probe) };
    const { query, dark } = this.#told;
    const differs = query !== before.query || dark !== before.dark;
    if (!this.#figure) this.#start(runtime);
    else if (differs && this.#figure.configure(query, dark)) this.#drawing = true;
    if (!this.#drawing) this.#finish();
  }

  /** @param {Runtime} runtime */
  #start(runtime) {
    const { query, dark } = this.#told;
    this.#drawing = true;
    const { step, hasFocus } = placeInFallback(this);
    this.#figure = this.#shell.run(runtime);
    const life = ++this.#lives;
    // Listeners may call back in, so they run only once the wasm has returned.
    this.#figure.open(this.#puzzle, query, this.#saved, dark, (name, detail) =>
      queueMicrotask(() => this.#live && life === this.#lives && this.#hear(name, detail)),
    );
    if (step !== undefined && life === 1) this.#figure.go(step, false);
    if (hasFocus) this.#calls.push(() => this.#shell.focusFigure());
  }

  /** @param {string} name @param {object} detail */
  #hear(name, detail) {
    if (name === "puzzle-ready") {
      if (this.#drawing) {
        this.#shell.fitRoom(Boolean(this.#puzzle));
        const stray = this.#live?.strayCaption();
        if (stray) warn(`A caption is for step ${stray}, but the last step is ${this.stepCount - 1}.`);
      }
      this.#drawing = false;
      if (this.#told.query === this.#options) this.#finish();
    } else if (EVENTS.includes(name)) {
      this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
    }
  }

  #fallBack = () => {
    this.#finish();
    if (this.#shell.state === "stopped") return;
    const language = languageOf(this);
    const message = wordsIn(language).stopped;
    this.#shell.stop(message, false, language);
    this.#hear("puzzle-error", { message, option: null, value: null });
  };

  /** @param {string} message */
  #lack(message) {
    if (!this.#isLacking) {
      this.#close();
      this.#shell.stop(message, true);
      console.error(`Hats & Coins: ${message}`);
      this.#hear("puzzle-error", { message, option: null, value: null });
    }
    this.#finish();
  }

  /** The page is printed as soon as this returns, which is sooner than a figure can start or redraw. */
  #prepareToPrint() {
    const runtime = this.#runtime;
    if (runtime?.state !== "running" || !this.#scripts.includes(runtime.file)) return;
    if (!this.#figure) this.#shell.showPoster(runtime.poster(this.#puzzle, this.#options));
    else if (this.#figure.finish()) this.#shell.showPoster(this.#figure.toSVG());
  }
}
