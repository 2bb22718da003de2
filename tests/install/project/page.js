import * as workings from "workings";
import { use } from "./use.js";

const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
const inWorker = new Promise((resolve, reject) => {
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = ({ message }) => reject(new Error(`The worker failed: ${message}`));
});
globalThis.results = Promise.all([use(workings), inWorker]);
