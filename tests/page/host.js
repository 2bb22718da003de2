// Someone else's page, which loads `dist/player.js` with a plain script.

import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";

export { expect };

const SCRIPT = fileURLToPath(new URL("../../dist/player.js", import.meta.url));

export const tag = (problem, input, attributes = "") =>
  `<workings-player problem="${problem}" ${attributes}>\n${input}</workings-player>`;

export const test = base.extend({
  async host({ page }, use) {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await use({
      /** Returns the players in `markup`, once all have drawn. */
      async show(markup) {
        const head =
          '<!doctype html><meta charset="utf-8"><script type="module" src="player.js"></script>';
        const body = `${head}<body style="margin: 0">${markup}`;
        await page.route("**/player.js", (route) => route.fulfill({ path: SCRIPT }));
        await page.route("**/notes.html", (route) =>
          route.fulfill({ contentType: "text/html", body }),
        );
        await page.goto("http://localhost/notes.html");
        const players = page.locator("workings-player");
        await expect(players.locator("[aria-busy=false]")).toHaveCount(await players.count());
        return players;
      },
    });
    expect(errors).toEqual([]);
  },
});
