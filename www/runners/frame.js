// Users' programs run in workers inside a sandboxed frame. The frame has no origin, so they can't
// reach the site's storage or caches. Chromium also gives it a process of its own, so a program
// that runs out of memory takes the frame with it, and not the tab.

import frameDocument from "./frame.html?raw";

const CRASH_CHECK_MS = 100;
const UNREACHABLE = "Could not download the runner. Check your connection and try again.";

/**
 * Starts a worker. Aborting `life` ends it, and `life` is aborted when it ends for any other reason.
 * @typedef {(life: AbortController) => Promise<import("comlink").Endpoint>} Spawn
 */

/** The frame's process died, which is how Chromium answers a worker that is out of memory. */
export class FrameCrash extends Error {}

/** The frame was removed in order to end another of its workers. */
export class Eviction extends Error {}

/** @type {ReturnType<typeof openFrame> | undefined} */
let latestFrame;

/**
 * For a compiler, which runs none of the user's code and takes too long to start to share the
 * frame's fate.
 * @type {(url: string) => Spawn}
 */
export const outsideFrame = (url) => async (life) => {
  const worker = new Worker(url, { type: "module" });
  life.signal.addEventListener("abort", () => worker.terminate());
  worker.addEventListener("error", ({ message }) => life.abort(runnerFailure(message)));
  return worker;
};

/**
 * @param {string} url Of the worker's script, which must be one file.
 * @returns {Spawn}
 */
export function insideFrame(url) {
  /** Kept, because every time-out starts a worker anew. @type {Blob | undefined} */
  let script;
  return async (life) => {
    script ??= await fetchScript(url);
    if (!latestFrame || latestFrame.life.signal.aborted) latestFrame = openFrame();
    const frame = latestFrame;
    frame.life.signal.addEventListener("abort", () => life.abort(frame.life.signal.reason));
    // `Worker.terminate` lets a busy worker go on for seconds, or for good while it is filling
    // large arrays. Removing the frame ends its process at once.
    life.signal.addEventListener("abort", () => frame.life.abort(new Eviction()));

    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => data.failed && life.abort(runnerFailure(data.failed));
    life.signal.addEventListener("abort", () => port1.close());
    // The port holds the page's first calls until the worker is there to take them.
    frame.loaded.then((inside) => inside?.postMessage(script, "*", [port2]));
    return port1;
  };
}

function openFrame() {
  const life = new AbortController();
  const element = document.createElement("iframe");
  element.setAttribute("sandbox", "allow-scripts");
  element.srcdoc = frameDocument;
  element.style.display = "none";
  life.signal.addEventListener("abort", () => element.remove());
  /** @type {Promise<Window | null>} */
  const loaded = new Promise((resolve) => {
    element.onload = () => {
      // No event tells of a crash, but the frame's own child frame goes with it.
      const watch = setInterval(() => {
        if (!element.contentWindow?.length) life.abort(new FrameCrash("The runner crashed."));
      }, CRASH_CHECK_MS);
      life.signal.addEventListener("abort", () => clearInterval(watch));
      resolve(element.contentWindow);
    };
  });
  // Beside the body, whose contents belong to whatever draws the page.
  document.documentElement.append(element);
  return { life, loaded };
}

/**
 * The page does the fetching, because the site's offline copy doesn't serve the frame.
 * @param {string} url
 */
async function fetchScript(url) {
  const response = await fetch(url).catch(() => undefined);
  // Some hosts answer for a missing file with the front page and a success status.
  const isScript = response?.ok && response.headers.get("content-type")?.includes("javascript");
  if (!response || !isScript) throw runnerFailure();
  return response.blob();
}

/** @param {string} [message] A script that could not be fetched has none. */
const runnerFailure = (message) =>
  new Error(message ? `The runner failed: ${message}` : UNREACHABLE);
