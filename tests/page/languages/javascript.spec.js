import { expect, success, test } from "../harness/test.js";

test("keeps both ends of standard error", async ({ run }) => {
  const { stderr } = await run("javascript", "for (let i = 0; i <= 99999; i++) console.error(i)");
  expect(stderr).toMatch(/^0\n1\n.*….*\n99999\n$/s);
  expect(stderr.length).toBeLessThan(5000);
});

test("keeps what a program printed before its time ran out", async ({ outOfTime }) => {
  expect(await outOfTime("javascript", "console.log('so far'); for (;;);")).toMatchObject({
    ending: "timed-out",
    output: "so far\n",
  });
});

test("leaves nothing to the next run", async ({ run }) => {
  const probe = `console.log(typeof seen, [].last, Math.max(1, 2), [...[1, 2]].join(), {}.x,
    Math.max.x, ArrayBuffer.x, TypeError.x, [].keys().x, require("stream").Duplex.x, [[[1]]])`;
  const clean = `undefined undefined 2 1,2 ${"undefined ".repeat(6)}[ [ [ 1 ] ] ]\n`;
  for (const [mess, ending = "finished"] of [
    ["seen = 1; Array.prototype.last = 1; Math.max = Math.min; Object.prototype.x = 1"],
    ["delete Array.prototype[Symbol.iterator]; JSON = null; console.log = null"],
    ["require('util').format = null; require('stream').Writable.prototype.write = null"],
    ["setInterval(() => { seen = 1 }, 1); process.exit()"],
    ["Object.defineProperty(Array.prototype, 'last', { value: 1 })"],
    ["Math.max.x = ArrayBuffer.x = TypeError.x = [].keys().__proto__.x = 1"],
    ["require('stream').Duplex.x = require('util').inspect.defaultOptions.depth = 0"],
    ["Array.prototype.__proto__ = { last: 1 }"],
    ["Number = Map = Object = Error = String = Promise = 0; console.log([1])"],
    ["Number = 0; misspelt", "crashed"],
    ["String.prototype.match = 0; misspelt", "unjudgeable"],
  ]) {
    expect((await run("javascript", mess)).ending, mess).toBe(ending);
    expect(await run("javascript", probe), mess).toEqual(success(clean));
  }
});
