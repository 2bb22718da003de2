import { createLanguages } from "../../../www/runners/index.js";

window.languages = Object.fromEntries(createLanguages().map((each) => [each.id, each]));
