/** @param {string} base64 */
export function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @param {import("build:wasm").Packed} packed */
export async function unpack({ base64 }) {
  return new Response(new Response(bytesOf(base64)).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
