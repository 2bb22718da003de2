// Clang has a worker to itself, so that stopping an endless program does not unload it.

import { importFile, serveFiles } from "../runtime-files.js";
import { serve } from "../serve.js";
import { compiler } from "./compiler.js";

serve({
  ...compiler,
  /** @param {import("../language.js").RuntimeFiles} served */
  async start(served) {
    serveFiles(served);
    await compiler.load(await importFile("bundle.js"), fetch);
  },
});
