const workings = require("workings");

import("./use.js").then(async ({ use }) => console.log(JSON.stringify(await use(workings))));
