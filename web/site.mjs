// What `wasm/build` makes, and a plain web host for it.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";

/** It holds `studio` and `npm`. */
export const SITE = resolve(import.meta.dirname, "..", process.env.CARGO_TARGET_DIR ?? "target", "site");

/** @type {Record<string, string>} */
const MEDIA_TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves a folder on loopback, below the root as many hosts would. @param {string} folder */
export async function host(folder) {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://host").pathname.replace(/^\/hosted\//, "").replace(/^$/, "index.html");
    const file = await readFile(join(folder, path)).catch(() => undefined);
    response.writeHead(file ? 200 : 404, { "content-type": MEDIA_TYPES[extname(path)] ?? "application/octet-stream" }).end(file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { address: `http://127.0.0.1:${port}/hosted/`, close: () => server.close().closeAllConnections() };
}
