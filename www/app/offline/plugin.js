import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

/**
 * Writes the service worker, with the list of files that the first visit loads. The editor and the
 * compilers are not on it: they are kept once they have been used.
 * @returns {import("vite").Plugin}
 */
export function offline() {
  /** @type {string[]} */
  let runtimeFiles = [];
  return {
    name: "workings:offline",
    enforce: "post",
    configResolved({ define }) {
      /** @type {RuntimeListing[]} */
      const listings = Object.values(JSON.parse(define?.RUNTIMES));
      runtimeFiles = listings.flatMap(({ folder, files }) =>
        files.map((it) => folder + it.servedAs),
      );
    },
    generateBundle(_, bundle) {
      const files = Object.keys(bundle);
      const shell = new Set(["./", "icon.svg"]);
      /** @param {string} name */
      const add = (name) => {
        const file = bundle[name];
        shell.add(name);
        if (file.type !== "chunk") return;
        for (const style of file.viteMetadata?.importedCss ?? []) shell.add(style);
        for (const imported of file.imports) if (!shell.has(imported)) add(imported);
      };
      for (const [name, file] of Object.entries(bundle)) {
        if ((file.type === "chunk" && file.isEntry) || name.includes("solver-worker")) add(name);
      }
      const page = bundle["index.html"];
      const version = createHash("sha256")
        .update(files.join() + (page.type === "asset" ? page.source : ""))
        .digest("hex");
      const code = readFileSync(new URL("service-worker.js", import.meta.url), "utf8");
      const site = JSON.stringify({
        version,
        shell: [...shell],
        files: [...files, ...runtimeFiles],
      });
      this.emitFile({ type: "asset", fileName: "sw.js", source: `self.site = ${site};\n${code}` });
    },
  };
}
