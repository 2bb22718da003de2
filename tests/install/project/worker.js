import * as workings from "workings";
import { use } from "./use.js";

use(workings).then((result) => postMessage(result));
