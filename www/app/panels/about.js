import { html } from "lit-html";
import { abouts } from "../views/index.js";

/** @param {import("../state/session.js").Session} session */
export function aboutPanel(session) {
  const [{ gist }, about] = [session.problem, abouts[session.problem.id]];
  return html`
    <details class="about">
      <summary>The problem, and how it is solved <span>${gist}</span></summary>
      <div>
        <article><h2>The problem</h2>${about.problem}</article>
        <article><h2>The obvious method</h2>${about.obvious}</article>
        <article><h2>The method shown</h2>${about.method}</article>
      </div>
    </details>
  `;
}
