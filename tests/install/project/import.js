import * as workings from "workings";
import { use } from "./use.js";

console.log(JSON.stringify(await use(workings)));
