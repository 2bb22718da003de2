// What the build and the page tell the service worker.

export interface SiteFile {
  /** Relative to the page. */
  url: string;
  /** A hash of the contents, or null for a file whose name holds one. */
  revision: string | null;
  integrity?: string;
  /** For a page: the script that it loads. */
  script?: string;
}

export interface Release {
  /** What the first visit loads. */
  first: SiteFile[];
  /** What loads on demand, such as the editor. It is kept once the visitor does anything. */
  rest: SiteFile[];
  /** The compilers. Each is kept once it has been used. */
  runtimes: SiteFile[];
}

export interface Greeting {
  /** The address of the page's script, which tells what release the page is of. */
  script: string;
  isInUse: boolean;
}
