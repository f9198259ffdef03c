// embed.html's side of the postMessage protocol in docs/embedding-api.md.
// It runs before the first paint, and long before the figure.

import "./clicker.js";
import languages from "build:languages";
import { fitFrame } from "./fit-frame.js";
import { LANGUAGES, serving } from "./languages.js";
import { wordsIn } from "./script-words.js";
import { scriptsFor, valuesOf } from "./scripts.js";
import { trusted } from "./trusted.js";

/** @import { PuzzleElement } from "./element/puzzle-element.js" */

const values = valuesOf(location.search);
const language = serving(values.get("lang") ?? "", languages);
const system = matchMedia("(prefers-color-scheme: dark)");

function paintBackground() {
  const asked = values.get("theme")?.match(/light|dark/)?.[0];
  // Without paper the figure lies on the host's page. That cannot be seen from here, and is light more often than not.
  const isClear = parent !== window && /frame|border/.test(values.get("hide") ?? "");
  document.documentElement.toggleAttribute("data-clear", isClear);
  document.documentElement.dataset.theme = asked ?? (system.matches && !isClear ? "dark" : "light");
}

/** Any page may embed a figure, and is told only what happens in it. @param {object} message */
function post(message) {
  if (parent !== window) parent.postMessage(message, "*");
}

/** @param {PuzzleElement} figure */
function status({ step, stepCount, paused, query }) {
  return { step, stepCount, paused, query };
}

/** @param {PuzzleElement} figure @param {{ command: string, step: number }} request */
function obey(figure, { command, step }) {
  switch (command) {
    case "play":
    case "pause":
    case "next":
    case "previous":
      figure[command]();
      return status(figure);
    case "go":
      // As text, so that a command without a step is refused.
      figure.step = String(step);
      return status(figure);
    case "status":
      return status(figure);
    case "toSVG":
      return { ...status(figure), svg: figure.toSVG() };
    default:
      throw new Error(`command="${command}" won’t work. Use play, pause, next, previous, go, status or toSVG.`);
  }
}

/** Wires up the page, and gives the figure once it is drawn. */
async function start() {
  await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
  const figure = /** @type {PuzzleElement} */ (document.querySelector("hats-and-coins-frame"));
  const link = /** @type {HTMLAnchorElement} */ (document.querySelector("a"));
  link.search = location.search;

  for (const type of ["puzzle-step", "puzzle-end", "puzzle-answer", "puzzle-error"]) {
    figure.addEventListener(type, (event) => post({ type, detail: /** @type {CustomEvent} */ (event).detail }));
  }
  await customElements.whenDefined(figure.localName);
  link.textContent = wordsIn(language).open;
  await figure.ready;

  const pointAtThisMoment = () => {
    link.search = figure.query;
  };
  for (const type of ["puzzle-step", "pointerdown", "focusin"]) addEventListener(type, pointAtThisMoment);

  fitFrame((height) => post({ type: "puzzle-height", detail: { height } }));
  post({ type: "puzzle-ready", detail: status(figure) });
  return figure;
}

// They run in this order, so the figure has its words from the start.
for (const file of [...(language ? [`lang/${language}.js`] : []), scriptsFor(location.search)[0]]) {
  const src = trusted().createScriptURL(file);
  document.head.append(Object.assign(document.createElement("script"), { src, async: false }));
}
addEventListener(LANGUAGES, () => {
  document.documentElement.lang = language;
  document.title = wordsIn(language).title;
});
paintBackground();
system.addEventListener("change", paintBackground);

const started = start();
let resumeWithSlide = false;

/** Gives reveal.js a clicker's key that the figure had no use for, and the focus. @param {KeyboardEvent} event */
function returnToDeck(event) {
  if (event.target === document.body || event.defaultPrevented || !/^(Page|Arrow)/.test(event.key)) return;
  parent.postMessage(JSON.stringify({ method: "triggerKey", args: [event.keyCode] }), "*");
  parent.focus();
}

addEventListener("message", async ({ source, data }) => {
  if (source !== parent) return;
  const figure = await started;
  if (data === "slide:stop") {
    resumeWithSlide ||= !figure.paused;
    figure.pause();
  } else if (data === "slide:start") {
    addEventListener("keydown", returnToDeck);
    if (resumeWithSlide) figure.play();
    resumeWithSlide = false;
  } else if (data?.type === "puzzle-command") {
    try {
      post({ type: "puzzle-reply", id: data.id, detail: obey(figure, data) });
    } catch (error) {
      post({ type: "puzzle-reply", id: data.id, error: /** @type {Error} */ (error).message });
    }
  }
});
