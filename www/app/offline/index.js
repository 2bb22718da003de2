// The page's side of the offline copy.

import * as notices from "../state/notices.js";

const OUTDATED = {
  text: "A newer version of this page is ready.",
  action: { label: "Reload", run: () => location.reload() },
};

/** Starts the service worker. Where the browser refuses one, the page still works while online. */
export function keepOffline() {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  const registering = serviceWorker.register("./sw.js").catch(() => undefined);
  /** @type {import("./release.js").Greeting} */
  const greeting = { script: import.meta.url, isInUse: false };
  let lacksFile = false;
  let isOutdated = false;

  const greet = () => serviceWorker.controller?.postMessage(greeting);
  greet();
  serviceWorker.addEventListener("controllerchange", greet);
  addEventListener("online", greet);
  const onFirstUse = () => {
    greeting.isInUse = true;
    greet();
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, onFirstUse, { once: true });

  // The worker sends a message only if this page belongs to another release than it does.
  serviceWorker.onmessage = () => {
    if (lacksFile) location.reload();
    else if (!isOutdated) notices.show(OUTDATED);
    isOutdated = true;
  };

  // If a part is missing because a new release has replaced it, only a reload can bring it.
  addEventListener("vite:preloadError", async () => {
    lacksFile = true;
    greet();
    await (await registering)?.update().catch(() => {});
  });
}
