/** Tells a page's author that something was ignored. @param {string} warning */
export function warn(warning) {
  console.warn(`Hats & Coins: ${warning}`);
}
