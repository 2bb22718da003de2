// The parts share one process, and so one tarball, one project and one browser.

import "./node.js";
import "./bundlers.js";
import "./player.js";
