// The npm scripts: `node xtask/run.js TASK [ARGUMENTS]`.

import { nodeComplaint } from "./node-version.js";

// The tasks are imported only after this check, since an old Node may be unable to load them.
const complaint = nodeComplaint(process.versions.node);
if (complaint) {
  console.error(complaint);
  process.exitCode = 1;
} else {
  import("./tasks.js").then(({ runTask }) => runTask(process.argv.slice(2)));
}
