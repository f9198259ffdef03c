// All that a page for reading asks of a script, apart from its figures.

import { announceArrival } from "./arrival.js";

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

/** Safari before 26.2 does not open the `details` that a link points into. */
function openTarget() {
  const target = document.getElementById(location.hash.slice(1));
  if (!target?.closest("details:not([open])")?.toggleAttribute("open")) return;
  target.scrollIntoView();
}

followTone();
openTarget();
addEventListener("hashchange", openTarget);
announceArrival();
