// The package as it has been built, packed once and installed in a new project.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../xtask/shell.js";
import { install, newProject, run } from "./workspace.js";

export const folder = newProject();

const pack = ["npm", "pack", "--json", "--ignore-scripts", "--pack-destination", folder];
const [packed] = JSON.parse(run(pack, ROOT));
export const tarball = join(folder, packed.filename);
export const files = packed.files.map(({ path }) => path);
install(tarball, folder);
export const installed = readdirSync(join(folder, "node_modules")).filter(
  (name) => name[0] !== ".",
);
