/** The window's event that says a script has come whole. A script that was cut short also gets a `load`. */
export const ARRIVAL = "Hats & Coins script";

export const announceArrival = () => globalThis.dispatchEvent?.(new Event(ARRIVAL));
