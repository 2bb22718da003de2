// What Lit's elements are built on where there is no DOM, as on a server. Lit's own stand-in copies
// every global, and merely reading `localStorage` throws in a browser that blocks storage.

export class HTMLElement {}
export const customElements = undefined;
