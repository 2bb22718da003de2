// The browser that tests and benchmarks drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The browser that `WORKINGS_BROWSER` names or the PATH holds, if any. */
export function installedBrowser() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.WORKINGS_BROWSER ?? places.find((place) => existsSync(place));
}

/** With no `executablePath`, Playwright starts the browser that it downloaded. */
export const launchOptions = {
  executablePath: installedBrowser(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
};
