// What Cargo knows about the project.

import { read } from "./shell.js";

/** @param {string[]} flags */
function metadata(flags) {
  return JSON.parse(read(["cargo", "metadata", "--format-version=1", "--locked", ...flags]));
}

/**
 * Where Cargo builds, which the environment or any of its configuration files may have moved.
 * @returns {string}
 */
export function targetFolder() {
  return metadata(["--no-deps"]).target_directory;
}
