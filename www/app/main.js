import { html, render } from "lit-html";
import { App } from "./app.js";
import { keepOffline } from "./offline/index.js";

/** The smallest module that uses a SIMD instruction: one function that returns a splat of 0. */
const SIMD_MODULE = "AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws=";
const TOO_OLD =
  "Workings needs WebAssembly with SIMD, which this browser lacks or has switched off. " +
  "Chrome 112, Firefox 121, Safari 16.5 and their later versions can run it.";

const hasSimd = () =>
  globalThis.WebAssembly?.validate(Uint8Array.from(atob(SIMD_MODULE), (it) => it.charCodeAt(0)));

/** @param {string} message */
function giveUp(message) {
  render(html`<main><p class="error" role="alert">${message}</p></main>`, document.body);
}

if (hasSimd()) {
  App.start(document.body).then(
    (app) => keepOffline(app.notices),
    (error) => giveUp(`${error.message} Try reloading.`),
  );
} else {
  giveUp(TOO_OLD);
}
