// All that a page for reading asks of a script, apart from its figures.

import { announceArrival } from "./arrival.js";
import { offerCopy } from "./article/copy.js";
import { keepFoldsOpen, printFoldsOpen, showWhatOpens } from "./article/folds.js";
import { offerPrinting } from "./article/print.js";

/** The figures are gentle as they are written, and so are the links to them. early.js has put any other tone in the address. */
function followTone() {
  if (new URLSearchParams(location.search).get("tone")?.trim().toLowerCase() !== "classic") return;
  for (const figure of document.querySelectorAll("[tone]")) figure.setAttribute("tone", "classic");
  for (const link of document.querySelectorAll("a")) {
    if (link.getAttribute("href")?.startsWith("#")) continue;
    const query = new URLSearchParams(link.search);
    query.set("tone", "classic");
    link.search = String(query);
  }
}

followTone();
keepFoldsOpen();
showWhatOpens();
printFoldsOpen();
offerCopy();
offerPrinting();
announceArrival();
