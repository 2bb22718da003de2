import { readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";
import { BundledPackages, siteLicenses } from "../xtask/licenses.js";
import { offline } from "./app/offline/plugin.js";
import { markdown, withoutSolutions } from "./app/statement/plugin.js";
import { runtimes } from "./runners/runtimes/plugin.js";

const cpp = !process.env.WORKINGS_WITHOUT_CPP;
const bundled = new BundledPackages();

/**
 * Puts the player's one file into the site, for those who embed it in their own pages.
 * @returns {import("vite").Plugin}
 */
const publishPlayer = () => ({
  name: "workings:player",
  generateBundle() {
    const source = readFileSync(join(import.meta.dirname, "../dist/player.js"));
    this.emitFile({ type: "asset", fileName: "player.js", source });
  },
});

export default defineConfig({
  root: import.meta.dirname,
  // Relative addresses let the site stand under any path.
  base: "./",
  worker: { format: "es", plugins: () => [bundled.recorder()] },
  build: {
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // The compilers take a while to pack, which is no cause for a warning.
      checks: { bundlerTimings: false },
      input: ["index.html", "embed.html"].map((page) => join(import.meta.dirname, page)),
    },
  },
  plugins: [
    runtimes({ cpp }),
    markdown(),
    process.env.WORKINGS_WITHOUT_SOLUTIONS ? withoutSolutions() : null,
    bundled.recorder(),
    siteLicenses(bundled, cpp ? ["pyodide", "clang"] : ["pyodide"]),
    publishPlayer(),
    offline([bundled.recorder()]),
  ],
});
