// The second wasm module, which judges programs and explains failures. It is a file of its own in the package.

export { __wbg_reset_state, initSync, outputLimit, Task } from "./generated/coach/core.js";
export { default as packed } from "./generated/coach/wasm.js";
