import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { confirm, showNotice, warn } from "../state/notice.js";
import { redraw } from "../state/redraw.js";
import { views } from "../views/index.js";
import { closeMenu, field, menu } from "./controls.js";

/** The shape chosen for each problem. @type {Map<string, string>} */
const chosen = new Map();

/** @param {import("../state/session.js").Session} session */
export function generateMenu(session) {
  const { id, shapes } = session.problem;
  const shape = shapes.find(({ name }) => name === chosen.get(id)) ?? shapes[0];
  /** @param {Event} event */
  const onShape = (event) => {
    chosen.set(id, field(event).value);
    redraw();
  };
  /** @param {SubmitEvent} event */
  const onSubmit = async (event) => {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const [size, cases, seed] = ["size", "cases", "seed"].map((name) =>
      form.get(name) ? Number(form.get(name)) : undefined,
    );
    const options = { shape: shape.name, size, cases, seed };
    closeMenu(event);
    confirm("Generating…");
    try {
      session.replace(await session.solver.ask((api) => api.generate(id, options)));
      showNotice(null);
    } catch (error) {
      warn(error);
    }
  };
  return menu(
    "Generate",
    html`
      <form class="generate" @submit=${onSubmit}>
        <label>Shape
          <select @change=${onShape}>
            ${shapes.map(({ name }) => html`<option .selected=${live(name === shape.name)}>${name}</option>`)}
          </select>
        </label>
        <p class="hint">${shape.description}</p>
        <label>Size (${views[id].sizeName}) <input name="size" type="number" min="0" placeholder=${shape.size} /></label>
        <label>Cases <input name="cases" type="number" min="0" placeholder=${shape.cases} /></label>
        <label>Seed <input name="seed" type="number" min="0" value="1" required /></label>
        <button class="primary">Use this shape</button>
      </form>
    `,
  );
}
