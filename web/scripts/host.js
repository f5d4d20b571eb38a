// A bare static host for the built site, on loopback and under a sub-path.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const BASE = "/games/wordnook/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** Packing the same files for each visit would take the time of whatever drives the browser. */
const packedFiles = new Map();

function pack(name, bytes) {
  if (!packedFiles.has(name)) packedFiles.set(name, gzipSync(bytes));
  return packedFiles.get(name);
}

/** `served` has the gzipped size of each file that is sent, and `edit` may be replaced to change or hold up files. */
export async function startHost() {
  const site = { served: new Map(), edit: (_name, bytes) => bytes };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const name = path.slice(BASE.length) || "index.html";
    const found =
      path.startsWith(BASE) && (await readFile(join(import.meta.dirname, "../dist", name)).catch(() => null));
    if (!found) return response.writeHead(404).end();
    const edited = await site.edit(name, found);
    const packed = edited === found ? pack(name, found) : gzipSync(edited);
    site.served.set(name, packed.length);
    response.writeHead(200, { "Content-Type": TYPES[extname(name)], "Content-Encoding": "gzip" }).end(packed);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  site.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
