import { mount, warnings } from "build:bindings";
import { acceptTapsBesidePalm } from "./palm.js";
import { handOver } from "./site/handover.js";
import { surviveTranslation } from "./site/translation.js";
import { warn } from "./warn.js";
import { startWasm } from "./wasm.js";

/** A panic or a trap stops every component, so the notice has to be shown from here. @param {unknown} error */
function showFailure(error) {
  document.querySelector(".site-failure")?.removeAttribute("hidden");
  console.error(error);
}

// A deferred script would keep the browser from going to the address's fragment until it had arrived.
// So this one is async, and waits for the page and its language's words by a promise from early.js.
const pageRead = /** @type {Document & { whenRead: Promise<unknown> }} */ (document).whenRead;

Promise.all([startWasm(showFailure), pageRead])
  .then(() => {
    const { lang, dataset } = document.documentElement;
    acceptTapsBesidePalm(document.body);
    surviveTranslation(document.body);
    warnings(location.search).forEach(warn);
    return handOver((root) => mount(root, lang, dataset.languages ?? "", location.pathname, location.search));
  })
  .catch((error) => pageRead.then(() => showFailure(error)));
