// The packages look for Node's `process` as they load, before any run has made its own.

import packaged from "node:process";

Object.assign(globalThis, { process: packaged });
