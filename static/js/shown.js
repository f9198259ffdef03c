// Imported by src/web/browser.rs.

/** Whether an element is neither hidden nor transparent. Safari before 17.4 cannot tell. @param {Element} element */
export const isShown = (element) => element.checkVisibility?.({ checkOpacity: true, checkVisibilityCSS: true }) ?? true;
