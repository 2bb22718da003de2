export { launchOptions } from "../../xtask/browser.js";
