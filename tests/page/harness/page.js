import { createLanguages } from "../../../www/runners/index.js";

window.languages = Object.fromEntries(createLanguages().map((each) => [each.id, each]));

// A test that must not stop a program too early waits for this event.
const announce = ({ data }) =>
  data?.printed?.text.includes("\n") && dispatchEvent(new Event("printed"));
const { start } = MessagePort.prototype;
MessagePort.prototype.start = function () {
  this.addEventListener("message", announce);
  start.call(this);
};
