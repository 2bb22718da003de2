/** @import { OnProgress, RuntimeFiles } from "./language.js" */

/**
 * Gives a function for a runtime's files. They are fetched once and kept, so restarting a worker
 * downloads nothing.
 * @param {string} title
 * @param {RuntimeListing | undefined} listing
 * @returns {(onProgress?: OnProgress) => Promise<RuntimeFiles>} The latest `onProgress` is told.
 */
export function downloader(title, listing) {
  if (!listing) return () => Promise.reject(new Error(`This site was built without ${title}.`));
  /** @type {Promise<RuntimeFiles> | undefined} */
  let download;
  /** @type {OnProgress | undefined} */
  let watcher;
  let loadedBytes = 0;
  /** After a failure, the browser's cache may hold the bad reply. @type {RequestCache} */
  let cache = "default";

  /** @param {string} name */
  const fetchFile = async (name) => {
    const response = await fetch(`${listing.folder}${name}.gzipped`, { cache });
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const chunks = [];
    const reader = response.body.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      loadedBytes += read.value.length;
      watcher?.(loadedBytes, listing.totalBytes);
    }
    const [file, bytes] = [new Blob(chunks), listing.sizes[name]];
    // Some hosts answer for a missing file with the front page and a success status.
    if (file.size !== bytes) throw new Error(`${file.size} of ${bytes} bytes`);
    return file;
  };

  const fetchAll = async () => {
    /** @type {RuntimeFiles} */
    const files = {};
    for (const name of Object.keys(listing.sizes)) {
      files[name] = await fetchFile(name).catch(({ message }) => {
        [download, loadedBytes, cache] = [undefined, 0, "reload"];
        const advice = "Check your connection and try again.";
        throw new Error(`Could not download ${title} (${name}: ${message}). ${advice}`);
      });
    }
    return files;
  };

  return (onProgress) => {
    watcher = onProgress ?? watcher;
    onProgress?.(loadedBytes, listing.totalBytes);
    download ??= fetchAll().finally(() => {
      watcher = undefined;
    });
    return download;
  };
}
