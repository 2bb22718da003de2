// The package in a Chromium page.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { chromium } from "@playwright/test";
import { launchOptions } from "../xtask/browser.js";
import { checkAnswer, WARM_UP } from "./solvers.js";

/** Serves a blank page and the package. An isolated page has a clock of 5 µs, not 100 µs. */
async function servePackage() {
  const server = createServer((request, response) => {
    const isPackage = request.url === "/index.js";
    response.writeHead(200, {
      "Content-Type": isPackage ? "text/javascript" : "text/html",
      "Cross-Origin-Opener-Policy": "same-origin",
      "Cross-Origin-Embedder-Policy": "require-corp",
    });
    response.end(isPackage ? readFileSync("dist/index.js") : "<!doctype html>");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://127.0.0.1:${port}/index.js` };
}

export async function openBrowser() {
  const browser = await chromium.launch(launchOptions);
  const { server, url } = await servePackage();
  const page = await browser.newPage();
  await page.goto(new URL("/", url).href);
  return {
    /**
     * Checks the answer, and returns a function that times one call.
     * @param {import("./inputs.js").Input} input
     * @param {string} expected
     */
    async prepare({ problem, text }, expected) {
      const solver = await page.evaluateHandle(
        async ([url, problem, text]) => {
          const { solve } = await import(url);
          return () => solve(problem, text);
        },
        [url, problem, text],
      );
      for (let call = 0; call < WARM_UP; call++) {
        checkAnswer("Chromium", await solver.evaluate((solve) => solve()), expected);
      }
      return () =>
        solver.evaluate((solve) => {
          const start = performance.now();
          solve();
          return performance.now() - start;
        });
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
