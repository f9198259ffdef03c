// Someone who uses a page at random. The seed fixes its choices; what they land on also depends on timing.

import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { describeCrate } from "../../../scripts/lib/native.js";
import { reloadApp } from "./site.js";

const { sound, typed } = JSON.parse(readFileSync(new URL("../../monkey.json", import.meta.url), "utf8"));

const { puzzles, shared } = await describeCrate();
const keysOf = (options) => options.map(({ spellings: [key] }) => key);
const OPTIONS = Object.fromEntries(puzzles.map(({ word, options }) => [word, keysOf(options)]));
const SHARED = keysOf(shared).filter((key) => key !== "puzzle");
const KEYS = "ArrowRight ArrowLeft ArrowUp ArrowDown Home End PageUp PageDown Space Enter Escape Backspace Tab";
const WIDTHS = [200, 320, 439, 440, 639, 640, 800, 1280];

/** Runs in the page: scrolls to one of the visible matches, focuses it if asked, and gives its box. */
function reach({ scope, selector, share, focus }) {
  const outer = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector(scope);
  const all = [...(outer.shadowRoot ?? outer).querySelectorAll(selector)];
  const visible = all.filter((one) => one.checkVisibility({ visibilityProperty: true }) && !one.disabled);
  const target = visible[Math.floor(share * visible.length)];
  if (!target) return null;
  target.scrollIntoView({ block: "center", behavior: "instant" });
  if (focus) target.focus();
  const { x, y, width, height } = target.getBoundingClientRect();
  return { x, y, width, height, name: (target.ariaLabel ?? target.textContent).slice(0, 40) || target.localName };
}

/** Runs in the page: sets or removes an attribute, and lets the element read it, though not finish solving. */
function setAttribute(figure, [name, value]) {
  if (value === null) figure.removeAttribute(name);
  else figure.setAttribute(name, value);
  return new Promise((drawn) => setTimeout(drawn));
}

/** Runs in the page: the refusal that an element shows, if any, and the one that a fresh copy of it then shows. */
async function refusals(scope) {
  const refusal = (element) => element.shadowRoot?.querySelector(".notice .error")?.textContent ?? null;
  const figure = document.querySelector(scope);
  const shown = refusal(figure);
  if (shown === null) return { shown, deserved: null };
  const fresh = document.body.appendChild(figure.cloneNode());
  await fresh.ready;
  const deserved = refusal(fresh);
  fresh.remove();
  return { shown, deserved };
}

/** Stops links that would load another page, such as a worksheet's, from taking a monkey out of the app. */
export const keepToApp = (page) =>
  page.addInitScript(() =>
    navigation.addEventListener("navigate", (event) => {
      if (!event.destination.sameDocument && event.downloadRequest === null) event.preventDefault();
    }),
  );

export class Monkey {
  /** Everything that it has done. */
  log = [];
  #state;
  #devTools;

  /** `scope` selects the element that it keeps to, apart from any open dialog. */
  constructor(page, scope, seed) {
    this.page = page;
    this.scope = scope;
    this.#state = [...seed].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 1);
  }

  random() {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return this.#state / 2 ** 32;
  }

  pick(items) {
    return items[Math.floor(this.random() * items.length)];
  }

  /** Does `count` things, each chosen from `{ method: weight }`. */
  async storm(count, weights) {
    const deeds = Object.entries(weights).flatMap(([deed, weight]) => Array(weight).fill(deed));
    for (let done = 0; done < count; done++) {
      const deed = this.pick(deeds);
      this.log.push(deed);
      await this[deed]();
      if (this.scope.endsWith("-puzzle")) await this.#expectTrueRefusal();
    }
  }

  #note(...details) {
    this.log.push(`${this.log.pop()} ${JSON.stringify(details)}`);
  }

  async #reach(selector, focus = false) {
    const box = await this.page.evaluate(reach, { scope: this.scope, selector, share: this.random(), focus });
    this.#note(box?.name);
    return box;
  }

  #pointIn({ x, y, width, height }) {
    return [x + width * (0.1 + 0.8 * this.random()), y + height * (0.1 + 0.8 * this.random())];
  }

  async click() {
    const box = await this.#reach(this.pick(["button", "button, summary, .touchable, input"]));
    if (box) await this.page.mouse.click(...this.#pointIn(box), { clickCount: this.pick([1, 1, 1, 2]) });
  }

  async press() {
    const key = this.pick(KEYS.split(" "));
    if (await this.#reach(".puzzle, button, input, textarea", true)) await this.page.keyboard.press(key);
    this.#note(key);
  }

  async type() {
    const text = this.pick(typed);
    if (!(await this.#reach("textarea, input:not([type=range])", true))) return this.click();
    await this.page.keyboard.press(this.pick(["ControlOrMeta+a", "ControlOrMeta+a", "Home", "End"]));
    await this.page.keyboard.insertText(text);
    this.#note(text);
  }

  /** A closed menu moves to the entry that begins with a typed letter, or to a neighbour. */
  async choose() {
    if (!(await this.#reach("select", true))) return this.click();
    await this.page.keyboard.press(this.pick(["ArrowDown", "ArrowUp", "Home", "End", ..."hmst12"]));
  }

  async drag() {
    const box = await this.#reach(".stage, input[type=range]");
    if (!box) return;
    const { mouse } = this.page;
    await mouse.move(...this.#pointIn(box));
    await mouse.down();
    await mouse.move(...this.#pointIn({ ...box, height: box.height * 1.3 }));
    await mouse.up();
  }

  async resize() {
    const width = this.pick(WIDTHS);
    this.#note(width);
    // `setViewportSize` would resize the window too, which fails while the presenter has the whole screen.
    this.#devTools ??= await this.page.context().newCDPSession(this.page);
    const screen = { width, height: 700, deviceScaleFactor: 1, mobile: false };
    await this.#devTools.send("Emulation.setDeviceMetricsOverride", screen);
    await expect.poll(() => this.page.evaluate(() => innerWidth)).toBe(width);
  }

  async changePreferences() {
    const media = { reducedMotion: this.pick(["reduce", "no-preference"]), colorScheme: this.pick(["light", "dark"]) };
    this.#note(media);
    await this.page.emulateMedia(media);
  }

  /** Sets an attribute. A refused one is soon mended, or little else would be tried. */
  async configure() {
    const name = this.pick([...OPTIONS[this.scope.replace("-puzzle", "")], ...SHARED.filter((one) => one !== "mode")]);
    const value = this.pick(this.pick([sound[name], sound[name], sound[name], typed, [""]]));
    const [figure, meddles] = [this.page.locator(this.scope), this.random() < 0.3];
    this.#note(name, value);
    const before = await figure.getAttribute(name);
    await figure.evaluate(setAttribute, [name, value]);
    if (!(await this.#expectTrueRefusal())) return;
    if (meddles) await this.script();
    await figure.evaluate(setAttribute, [name, before]);
    expect(await this.#expectTrueRefusal(), `once ${name} is mended`).toBeNull();
  }

  /** Gives the refusal that an element is showing, which must be the one that its attributes alone would get. */
  async #expectTrueRefusal() {
    const { shown, deserved } = await this.page.evaluate(refusals, this.scope);
    expect(shown, `the refusal after ${this.log.at(-1)}`).toBe(deserved);
    return shown;
  }

  /** Does what a host page's script might. */
  async script() {
    const call = this.pick(["play", "pause", "next", "previous", "toSVG", "move", "reinsert", -1, 2.5, 3, 1e30, "end"]);
    this.#note(call);
    await this.page.evaluate(
      async ([scope, call]) => {
        const figure = document.querySelector(scope);
        if (call === "reinsert") await new Promise((gone) => setTimeout(gone, 0, figure.remove()));
        if (call === "move" || call === "reinsert") return document.body.append(figure);
        if (call === "toSVG") await figure.ready;
        if (call in figure) figure[call]();
        else figure.step = call;
      },
      [this.scope, call],
    );
  }

  reload() {
    return reloadApp(this.page);
  }

  /** Goes Back or Forward, within the page. */
  async travel() {
    await this.page.evaluate(
      (by) => navigation.entries()[navigation.currentEntry.index + by]?.sameDocument && history.go(by),
      this.random() < 0.7 ? -1 : 1,
    );
  }
}
