/** Tells a page's author that a key was ignored. @param {string} warning */
export function warn(warning) {
  console.warn(`Hats & Coins: ${warning}`);
}
