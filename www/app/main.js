import { html, render } from "lit-html";
import { start } from "./app.js";
import { keepOffline } from "./offline/index.js";
import { page } from "./page.js";
import { keepDrawn } from "./state/redraw.js";

/** The smallest module that uses a SIMD instruction: one function that returns a splat of 0. */
const SIMD_MODULE = "AGFzbQEAAAABBQFgAAF7AwIBAAoIAQYAQQD9Dws=";
const TOO_OLD =
  "Workings needs WebAssembly with SIMD, which this browser lacks or has switched off. " +
  "Chrome 112, Firefox 121, Safari 16.5 and their later versions can run it.";

const hasSimd = () =>
  globalThis.WebAssembly?.validate(Uint8Array.from(atob(SIMD_MODULE), (it) => it.charCodeAt(0)));

async function main() {
  if (!hasSimd()) throw new Error(TOO_OLD);
  await start().catch((error) => {
    throw new Error(`${error.message} Try reloading.`);
  });
  keepDrawn(() => render(page(), document.body));
  keepOffline();
}

main().catch(({ message }) => {
  render(html`<main><p class="error" role="alert">${message}</p></main>`, document.body);
});
