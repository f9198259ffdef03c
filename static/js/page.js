// The entry point of each program that draws a page.

import { mount } from "build:bindings";
import { announceArrival } from "./arrival.js";
import { acceptTapsBesidePalm } from "./palm.js";
import { startProgram } from "./program.js";
import { handOver } from "./site/handover.js";

/** From early.js: the page has been read, and its language's words are here. */
const isReady = /** @type {(Document & { whenReady: Promise<unknown> }) | undefined} */ (globalThis.document)
  ?.whenReady;

/** A panic or a trap stops every component, so the notice has to be shown from here. @param {unknown} error */
async function showFailure(error) {
  console.error(error);
  // The prerendered page is of more use than half an app.
  globalThis.document?.querySelector(".site-unready")?.remove();
  await isReady;
  document.querySelector(".site-failure")?.removeAttribute("hidden");
}

async function drawPage() {
  await Promise.all([started, isReady]);
  acceptTapsBesidePalm(document.body);
  await handOver(mount);
}

const started = startProgram(showFailure);
// The build starts each script once, with no page.
if (globalThis.document) drawPage().catch(showFailure);
announceArrival();
