import { defineConfig } from "vite";
import { offline } from "./app/offline/plugin.js";
import { runtimes } from "./runners/runtimes/plugin.js";

export default defineConfig({
  root: import.meta.dirname,
  // Relative addresses let the site stand under any path.
  base: "./",
  worker: { format: "es" },
  build: { modulePreload: { polyfill: false } },
  plugins: [runtimes({ cpp: !process.env.WORKINGS_WITHOUT_CPP }), offline()],
});
