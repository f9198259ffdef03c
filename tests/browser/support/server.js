import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const DIST = join(ROOT, "dist");
export const STRICT_POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

const TYPES = {
  ".css": "text/css",
  ".gif": "image/gif",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/**
 * Serves a folder on a loopback port, by default a free one, under the path `base`.
 * `put(path, content, headers)` adds or replaces one file and returns its address.
 */
export async function serve({ folder = DIST, base = "/", headers = {}, gzip = false, port = 0 } = {}) {
  const added = new Map();
  const compressed = new Map();

  async function find(address) {
    const path = decodeURIComponent(new URL(address, "http://localhost").pathname).replace(/\/$/, "/index.html");
    if (!path.startsWith(base)) throw new Error("outside the site");
    const name = path.slice(base.length);
    return { name, ...(added.get(name) ?? { content: await readFile(join(folder, normalize(`/${name}`))) }) };
  }

  const server = createServer(async (request, response) => {
    const file = await find(request.url).catch(() => null);
    if (!file) return response.writeHead(request.url === "/favicon.ico" ? 204 : 404).end();
    if (gzip && !compressed.has(file.name)) compressed.set(file.name, gzipSync(file.content, { level: 9 }));
    const type = TYPES[extname(file.name)] ?? "application/octet-stream";
    const all = { "content-type": type, ...(gzip && { "content-encoding": "gzip" }), ...headers, ...file.headers };
    response.writeHead(200, Object.fromEntries(Object.entries(all).filter(([, value]) => value)));
    response.end(gzip ? compressed.get(file.name) : file.content);
  });
  await new Promise((listening) => server.listen(port, "127.0.0.1", listening));

  const url = new URL(base, `http://127.0.0.1:${server.address().port}`).href;
  return {
    url,
    put(path, content, ownHeaders) {
      added.set(path, { content, headers: ownHeaders });
      compressed.delete(path);
      return url + path;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
