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

/**
 * The crates that a build of the library is made from, without those that only run at build time.
 * @param {string} target
 * @returns {{ name: string, version: string, license: string, manifest_path: string }[]}
 */
export function cratesOfLibrary(target) {
  const edges = ["--edges=normal,no-proc-macro", "--prefix=none", "--no-default-features"];
  const tree = read(["cargo", "tree", "--locked", `--target=${target}`, ...edges]);
  const [, ...dependencies] = tree.split("\n").map((line) => line.split(" ", 2).join(" "));
  const { packages } = metadata([`--filter-platform=${target}`, "--no-default-features"]);
  return packages.filter((/** @type {{ name: string, version: string }} */ { name, version }) =>
    dependencies.includes(`${name} v${version}`),
  );
}
