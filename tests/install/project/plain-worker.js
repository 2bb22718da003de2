import * as workings from "./node_modules/workings/dist/index.js";
import { use } from "./use.js";

postMessage(await use(workings));
