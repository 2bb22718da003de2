// Serves the page that holds only the languages as the plainest of hosts would:
// under a sub-path, with no headers beyond the types that a browser insists on.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { json } from "node:stream/consumers";
import { languagesSite } from "../sites.js";

const SUB_PATH = "/some/folder/";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript" };

export async function startSite() {
  const folder = await languagesSite();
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
    url: `http://127.0.0.1:${port}${SUB_PATH}`,
    /** What the page next posts. */
    nextReport: async () => (await once(server, "report"))[0],
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
