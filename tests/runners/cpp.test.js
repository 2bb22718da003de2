// C and C++ without a browser. The parts share one process, because Clang is slow to warm up.

import { after } from "node:test";
import { close } from "./harness.js";
import "./defects.js";
import "./cost.js";
import "./generated.js";

after(close);
