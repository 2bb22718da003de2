// What the Vite plugin in runtimes/plugin.js provides.

interface RuntimeListing {
  /** Relative to the page, with a closing slash. */
  folder: string;
  files: { name: string; servedAs: string; bytes: number }[];
}

declare const RUNTIMES: { pyodide: RuntimeListing; clang?: RuntimeListing };

/** Every module that Node has, with the members of those that the page has a part of. */
declare const NODE_MODULES: Record<string, string[]>;

declare module "runtimes:node-inspect-extracted" {
  export { format, formatWithOptions, inspect } from "node:util";
}

declare module "runtimes:string_decoder" {
  export { StringDecoder } from "node:string_decoder";
}

declare module "runtimes:assert" {
  export { default } from "node:assert";
}

declare module "runtimes:buffer" {
  export { default } from "node:buffer";
}

declare module "runtimes:events" {
  export { default } from "node:events";
}

declare module "runtimes:path-browserify" {
  export { default } from "node:path";
}

declare module "runtimes:process" {
  export { default } from "node:process";
}

declare module "runtimes:readable-stream" {
  export { default } from "node:stream";
}

declare module "runtimes:util" {
  export { default } from "node:util";
}
