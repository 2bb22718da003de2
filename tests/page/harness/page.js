import { languages } from "../../../www/languages/index.js";

Object.assign(window, { languages: Object.fromEntries(languages.map((each) => [each.id, each])) });
