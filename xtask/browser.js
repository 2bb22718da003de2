// The browsers that tests and benchmarks drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @param {string[]} names */
function onPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return places.find((place) => existsSync(place));
}

/** The headless shell is first, since it opens a page in about half the processor time. */
const CHROMIUMS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

/** The Chromium or Chrome that `WORKINGS_BROWSER` names or the PATH holds, if any. */
export const installedBrowser = () => process.env.WORKINGS_BROWSER || onPath(...CHROMIUMS);

/** A Chromium as visitors have it, whose wasm runs at full speed. */
export const wholeBrowser = () => onPath(...CHROMIUMS.slice(1)) ?? installedBrowser();

/** The Firefox that `WORKINGS_FIREFOX` names or the PATH holds, if any. */
export const installedFirefox = () =>
  process.env.WORKINGS_FIREFOX ?? onPath("firefox", "firefox-esr");

/** With no `executablePath`, Playwright starts the browser that it downloaded. */
export const launchOptions = {
  executablePath: installedBrowser(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    // As on a desktop, the frame that runs programs gets a process of its own. The headless shell
    // would put it in the page's.
    "--site-per-process",
    // The headless shell has no handler for a stray access in wasm, and would crash on one.
    ...(installedBrowser()?.includes("headless")
      ? ["--js-flags=--wasm-enforce-bounds-checks"]
      : []),
  ],
};
