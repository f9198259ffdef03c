// The site's fields take no value from an input method until it has finished.

/** Chromium sends no `input` once it has, so this does. */
export function announceComposedText() {
  addEventListener("compositionend", ({ target }) => target?.dispatchEvent(new InputEvent("input", { bubbles: true })));
}
