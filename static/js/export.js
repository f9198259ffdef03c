// The entry point of export.js. See src/site/share/exporter.rs.

import * as bindings from "build:bindings";
import { startWasm } from "./wasm.js";

Object.assign(globalThis, { HatsAndCoinsExport: startWasm().then(() => bindings) });
