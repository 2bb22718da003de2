// The entry `workings/player/element`: the elements with no source of steps, and so with no wasm.

import { WorkingsPlayer } from "./player.js";
import { WorkingsTransport } from "./transport-element.js";

export { WorkingsPlayer, WorkingsTransport };

const elements = { "workings-player": WorkingsPlayer, "workings-transport": WorkingsTransport };
for (const [name, element] of Object.entries(elements)) {
  // A server has no registry. A page may load the script twice, and can define a name only once.
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}
