import start, { replaceExports } from "build:bindings";
import packed from "build:wasm";

/**
 * Unpacks and starts the wasm that is inside this script. That runs its `main`.
 * @param {(cause: unknown) => void} [onTrap] hears if the wasm is cut short, after which it never runs again
 */
export async function startWasm(onTrap) {
  await start({ module_or_path: unpack(packed) });
  if (onTrap) replaceExports((exports) => guarded(exports, onTrap));
}

/** As a stream, so that the browser checks the wasm while the rest is being unpacked. @param {string} base64 */
function unpack(base64) {
  /** @type {Uint8Array<ArrayBuffer>} */
  const bytes = Reflect.get(Uint8Array, "fromBase64")?.(base64) ?? decodeSlowly(base64);
  const wasm = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(wasm, { headers: { "content-type": "application/wasm" } });
}

/** For browsers from before 2025. @param {string} base64 */
function decodeSlowly(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/**
 * Every way into the wasm is one of its exports, also for listeners and frame callbacks. Whatever is thrown
 * through one, be it a trap or a stack overflow, leaves Rust's state half changed. A refusal is not thrown
 * through: the glue throws it after the wasm has returned.
 * @param {WebAssembly.Exports} exports
 * @param {(cause: unknown) => void} onTrap
 */
function guarded(exports, onTrap) {
  let trapped = false;
  /** @param {Function} entry @returns {(...given: unknown[]) => unknown} */
  const guard =
    (entry) =>
    (...given) => {
      try {
        return trapped ? undefined : entry(...given);
      } catch (cause) {
        trapped = true;
        onTrap(cause);
        throw cause;
      }
    };
  return Object.fromEntries(
    Object.entries(exports).map(([name, value]) => [name, typeof value === "function" ? guard(value) : value]),
  );
}
