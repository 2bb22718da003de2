// A host on which a test can publish a release or cause trouble.

import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { ROOT } from "../../../xtask/shell.js";

export const BUILT = join(ROOT, "www/dist");

const SUB_PATH = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** The first release's service worker, made out for the site in `folder`. */
export async function firstWorkerFor(folder) {
  const files = (await readdir(folder, { recursive: true })).filter((name) => name.includes("/"));
  const page = await readFile(join(folder, "index.html"), "utf8");
  const loaded = files.filter((name) => page.includes(name) || name.includes("solver-worker"));
  const code = await readFile(new URL("first-worker.js", import.meta.url), "utf8");
  return `self.site = ${JSON.stringify({ shell: ["./", "icon.svg", ...loaded], files })};\n${code}`;
}

export class Host {
  /** The release that is published. */
  folder = BUILT;
  cacheControl = "max-age=3600";
  /** Given a file's name, returns a status, "hang", "drop", or contents to send in its place. */
  interfere = (_name) => undefined;
  /** The names of the files that were asked for. */
  asked = [];
  #server = createServer((request, response) => this.#answer(request, response));

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#server.address().port}${SUB_PATH}`;
  }

  close() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(request, response) {
    const name = new URL(request.url, this.url).pathname.slice(SUB_PATH.length) || "index.html";
    this.asked.push(name);
    const reply =
      (await this.interfere(name)) ?? (await readFile(join(this.folder, name)).catch(() => 404));
    if (reply === "hang") return;
    if (reply === "drop") return void response.destroy();
    if (typeof reply === "number") return void response.writeHead(reply).end();
    const type = TYPES[extname(name)] ?? "text/plain";
    response.writeHead(200, { "content-type": type, "cache-control": this.cacheControl });
    response.end(reply);
  }
}
