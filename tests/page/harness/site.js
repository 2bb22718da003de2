// Builds a page that holds only the languages, and serves it as the plainest of hosts would:
// under a sub-path, with no headers beyond the types that a browser insists on.

import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { runtimes } from "../../../www/runners/runtimes/plugin.js";

const SUB_PATH = "/some/folder/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

/** @param {{ cpp: boolean }} options */
export async function startSite(options) {
  const folder = await mkdtemp(join(tmpdir(), "workings-languages-"));
  await build({
    configFile: false,
    root: fileURLToPath(new URL(".", import.meta.url)),
    base: "./",
    logLevel: "warn",
    plugins: [runtimes(options)],
    worker: { format: "es" },
    build: { outDir: folder, emptyOutDir: true },
  });
  const server = createServer(async (request, response) => {
    if (request.method === "POST") server.emit("report", await json(request));
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    const body =
      pathname.startsWith(SUB_PATH) && (await readFile(join(folder, name)).catch(() => null));
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "text/plain" });
    response.end(body || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    folder,
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    /** What the page next posts. */
    nextReport: async () => (await once(server, "report"))[0],
    async close() {
      server.close();
      server.closeAllConnections();
      await rm(folder, { recursive: true });
    },
  };
}
