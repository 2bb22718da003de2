// What the Vite plugin in runtimes/plugin.js provides.

interface RuntimeListing {
  /** Relative to the page, with a closing slash. */
  folder: string;
  files: { name: string; servedAs: string; bytes: number }[];
}

declare const RUNTIMES: { pyodide: RuntimeListing; clang?: RuntimeListing };

declare module "runtimes:acorn" {
  export interface Node {
    type: string;
    start: number;
    end: number;
    source: { raw: string };
    specifiers: { local: { name: string }; imported?: { name: string } }[];
  }
  export function parse(source: string, options: object): { body: Node[] };
}

declare module "runtimes:buffer" {
  export { Buffer } from "node:buffer";
}

declare module "runtimes:events" {
  export { EventEmitter } from "node:events";
}

declare module "runtimes:node-inspect-extracted" {
  export { format, inspect } from "node:util";
}
