// What the Vite plugin in runtimes/plugin.js provides.

interface RuntimeListing {
  /** Relative to the page, with a closing slash. */
  folder: string;
  /** The size of each file once it is gzipped, by its name. */
  sizes: Record<string, number>;
  totalBytes: number;
}

declare const RUNTIMES: { pyodide: RuntimeListing; clang?: RuntimeListing };

/** Every module that Node has, with the members of those that the page has a part of. */
declare const NODE_MODULES: Record<string, string[]>;

declare module "runtimes:node-inspect-extracted" {
  export { format, formatWithOptions, inspect } from "node:util";
}

declare module "runtimes:assert/build/internal/util/comparisons.js" {
  export { isDeepStrictEqual } from "node:util";
}
