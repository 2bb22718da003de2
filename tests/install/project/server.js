import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { Lesson } from "./lesson.js";

console.log(renderToString(createElement(Lesson)));
