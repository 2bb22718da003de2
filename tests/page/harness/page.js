import { languages } from "../../../www/runners/index.js";

Object.assign(window, { languages: Object.fromEntries(languages.map((each) => [each.id, each])) });
