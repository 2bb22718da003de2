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
  const probe = "console.log(typeof seen, [].last, Math.max(1, 2), [...[1, 2]].join(), {}.x)";
  for (const mess of [
    "seen = 1; Array.prototype.last = 1; Math.max = Math.min; Object.prototype.x = 1",
    "delete Array.prototype[Symbol.iterator]; JSON = null; console.log = null",
    "require('util').format = null; require('stream').Writable.prototype.write = null",
    "setInterval(() => { seen = 1 }, 1); process.exit()",
    "Object.defineProperty(Array.prototype, 'last', { value: 1 })",
  ]) {
    expect((await run("javascript", mess)).ending, mess).toBe("finished");
    expect(await run("javascript", probe), mess).toEqual(
      success("undefined undefined 2 1,2 undefined\n"),
    );
  }
});
