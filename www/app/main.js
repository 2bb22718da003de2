import { html, render } from "lit-html";
import { Solver } from "./engine/solver.js";
import { page } from "./panels/page.js";
import { listenForKeys, pause } from "./panels/transport.js";
import { App } from "./state/app.js";
import { drawWith, redraw } from "./state/redraw.js";

async function start() {
  const solver = new Solver();
  const app = new App(await solver.ask((api) => api.problems()), solver);
  await app.openAddress();
  drawWith(() => render(page(app), document.body));

  listenForKeys(() => app.session);
  addEventListener("hashchange", () => {
    pause();
    app.openAddress();
  });
  addEventListener("resize", redraw);
  // Where the browser refuses, the page still works while online.
  navigator.serviceWorker?.register("./sw.js").catch(() => {});
}

start().catch((error) => {
  render(
    html`<main><p class="error" role="alert">${error.message} Try reloading.</p></main>`,
    document.body,
  );
});
