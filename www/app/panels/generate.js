// The form that makes an input of a chosen shape.

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { redraw } from "../state/redraw.js";
import { closeMenu, menu } from "../widgets/menu.js";

/** The name of the shape chosen for each problem. @type {Map<string, string>} */
const chosen = new Map();

/** @param {import("../state/session.js").Session} session */
export function generateMenu(session) {
  const { id, shapes, sizeName } = session.problem;
  const shape = shapes.find(({ name }) => name === chosen.get(id)) ?? shapes[0];
  /** @param {{ target: HTMLSelectElement }} event */
  const onShape = ({ target }) => {
    chosen.set(id, target.value);
    redraw();
  };
  /** @param {SubmitEvent} event */
  const onSubmit = (event) => {
    event.preventDefault();
    const entries = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const [size, cases, seed] = ["size", "cases", "seed"].map((name) =>
      entries.get(name) ? Number(entries.get(name)) : undefined,
    );
    closeMenu(event);
    session.generate({ shape: shape.name, size, cases, seed });
  };
  const form = html`
    <form class="form" @submit=${onSubmit}>
      <label>Shape
        <select @change=${onShape}>
          ${shapes.map(({ name }) => html`<option .selected=${live(name === shape.name)}>${name}</option>`)}
        </select>
      </label>
      <p class="hint">${shape.description}</p>
      <label>Size (${sizeName}) <input name="size" type="number" min="0" placeholder=${shape.size} /></label>
      <label>Cases <input name="cases" type="number" min="0" placeholder=${shape.cases} /></label>
      <label>Seed <input name="seed" type="number" min="0" value="1" required /></label>
      <button class="primary">Use this shape</button>
    </form>
  `;
  return keyed(id, menu("Generate", form));
}
