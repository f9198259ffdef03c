// A release packs its wasm with LZMA, and the decoder for that with gzip. See src/bin/lzma.

import * as decoder from "build:lzma-bindings";
import packedDecoder from "build:lzma-wasm";
import * as gzip from "./gzip.js";

/** @param {import("build:wasm").Packed} packed */
export async function unpack({ base64, size }) {
  await decoder.start(await gzip.unpack(packedDecoder));
  const wasm = decoder.unpack(gzip.bytesOf(base64), size);
  if (!wasm) throw new Error("The script is damaged.");
  return wasm;
}
