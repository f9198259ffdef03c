// The few messages that JavaScript says itself: words/en/script.ftl, and its translations.

import english from "build:words";
import { loaded } from "./languages.js";

/** @param {string} language @returns {Record<string, string>} */
export const wordsIn = (language) => ({ ...english, ...loaded()[language]?.script });
