// For a page that requires Trusted Types. Pass it only this project's own pictures and the addresses of its scripts.
// src/site/dom.rs imports this too.

const UNCHANGED = { createHTML: String, createScriptURL: String };

/** @type {typeof UNCHANGED | undefined} */
let policy;

export function trusted() {
  try {
    policy ??= /** @type {any} */ (globalThis).trustedTypes.createPolicy("hats-and-coins", UNCHANGED);
  } catch {
    // Plain text may still do, as when the page has a default policy.
  }
  policy ??= UNCHANGED;
  return policy;
}

/** A page may allow the policy's name only once, so a fetched program takes its page's. @param {typeof UNCHANGED} lent */
export function borrowPolicy(lent) {
  policy ??= lent;
}

/** A policy cannot run while a script's `print()` has paused the page. @param {string} text */
export function trustedMarkup(text) {
  try {
    return trusted().createHTML(text);
  } catch {
    return text;
  }
}
