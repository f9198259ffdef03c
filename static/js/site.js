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

acceptTapsBesidePalm(document.body);
surviveTranslation(document.body);
const { lang, dataset } = document.documentElement;
startWasm(showFailure)
  .then(() => warnings(location.search).forEach(warn))
  .then(() => handOver((root) => mount(root, lang, dataset.languages ?? "", location.pathname, location.search)))
  .catch(showFailure);
