// The entry point of export.js.

import { startProgram } from "./program.js";

startProgram();
