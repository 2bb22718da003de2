// The entry `workings/player`: the element, with the package as its source of steps.

import { alternatives, exercise, overview, problems, trace } from "../index.js";
import { WorkingsPlayer } from "./element.js";

export { WorkingsPlayer, WorkingsTransport } from "./element.js";

WorkingsPlayer.defaultSource = { problems, trace, overview, alternatives, exercise };
