import init from "build:bindings";
import packed from "build:wasm";

/** Unpacks and starts the wasm that is inside this script. That runs its `main`. */
export async function startWasm() {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  await init({ module_or_path: new Response(unpacked, { headers: { "content-type": "application/wasm" } }) });
}
