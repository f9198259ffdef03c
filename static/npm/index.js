import "./hats-and-coins.js";

export const { solve } = globalThis.HatsAndCoins;

// Every other puzzle is imported when it is first used. The build adds a line for each.
// biome-ignore lint/correctness/noUnusedVariables: those lines use it
const { imports } = globalThis[Symbol.for("Hats & Coins scripts")];
