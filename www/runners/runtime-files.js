// Inside a worker: lets a runtime load itself from the files that the page has downloaded.

/** @import { RuntimeFiles } from "./language.js" */

/** Where a runtime believes that its files are. Nothing is ever requested from there. */
export const RUNTIME_URL = "https://runtime.invalid/";

/**
 * Makes `fetch` answer from `files`, which also keeps the runtime off the network.
 * @param {RuntimeFiles} files
 */
export function serveFiles(files) {
  globalThis.fetch = async (url) => {
    const name = String(url).split("/").at(-1) ?? "";
    if (!Object.hasOwn(files, name)) throw new TypeError(`${url} is not part of the runtime`);
    const type = name.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    const contents = files[name].stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(contents, { headers: { "content-type": type } });
  };
}

/** @param {string} name A module among the served files. */
export async function importFile(name) {
  const code = await (await fetch(name)).text();
  // The module looks for its files relative to its own URL, which fails with a blob's.
  const located = code.replaceAll(/import\.meta\.url/g, JSON.stringify(RUNTIME_URL + name));
  const url = URL.createObjectURL(new Blob([located], { type: "text/javascript" }));
  return import(/* @vite-ignore */ url).finally(() => URL.revokeObjectURL(url));
}
