import { createElement, StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { Lesson } from "./lesson.js";

createRoot(document.querySelector("#root")).render(
  createElement(StrictMode, null, createElement(Lesson)),
);
