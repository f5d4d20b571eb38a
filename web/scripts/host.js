// A bare static host for the built site, on loopback and under a sub-path.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const BASE = "/games/wordnook/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".fst": "application/octet-stream",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

/** `served` gathers each file that is sent, and `edit` may be replaced to change files on their way. */
export async function startHost() {
  const site = { served: new Map(), edit: (_name, bytes) => bytes };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname;
    const name = path.slice(BASE.length) || "index.html";
    const found =
      path.startsWith(BASE) && (await readFile(join(import.meta.dirname, "../dist", name)).catch(() => null));
    if (!found) return response.writeHead(404).end();
    site.served.set(name, found);
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] }).end(site.edit(name, found));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${BASE}`;
  site.stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}
