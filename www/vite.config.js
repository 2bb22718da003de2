import { join } from "node:path";
import { defineConfig } from "vite";
import { offline } from "./app/offline/plugin.js";
import { runtimes } from "./runners/runtimes/plugin.js";

export default defineConfig({
  root: import.meta.dirname,
  // Relative addresses let the site stand under any path.
  base: "./",
  worker: { format: "es" },
  build: {
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: ["index.html", "embed.html"].map((page) => join(import.meta.dirname, page)),
    },
  },
  plugins: [runtimes({ cpp: !process.env.WORKINGS_WITHOUT_CPP }), offline()],
});
