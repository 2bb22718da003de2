// Gives each run of a program new globals and a new `process`. process/server.rs has the protocol.

const { EventEmitter } = require("node:events");
const fs = require("node:fs");
const { createRequire } = require("node:module");
const { dirname, resolve } = require("node:path");
const vm = require("node:vm");

const path = resolve(process.argv[2]);
const [requests, replies] = [fs.openSync(process.argv[3], "r"), fs.openSync(process.argv[4], "w")];
const load = createRequire(path);
/** Thrown in place of ending the process. */
const EXIT = Symbol("exit");
/** The running program's `process`. @type {any} */
let own;

function run() {
  fs.writeSync(replies, "ready\n");
  if (fs.readSync(requests, Buffer.alloc(64)) === 0) process.exit();
  const { env, platform, stdout, stderr, nextTick, hrtime } = process;
  own = Object.assign(new EventEmitter(), { env, platform, stdout, stderr, nextTick, hrtime });
  own.argv = [process.execPath, path];
  own.stdin = fs.createReadStream("", {
    fd: 0,
    fs: { read: fs.read, close: (_, done) => done(null) },
  });
  own.exit = (code = own.exitCode) => {
    own.exitCode = code;
    throw EXIT;
  };
  for (const helper of Object.keys(load.cache)) delete load.cache[helper];
  const module = { exports: {} };
  /** @param {string} name */
  const require = (name) => (/^(node:)?process$/.test(name) ? own : load(name));
  require.main = module;
  const timers = { setTimeout, clearTimeout, setImmediate, queueMicrotask, performance };
  const globals = { ...timers, Buffer, TextDecoder, structuredClone, process: own };
  const parsingContext = vm.createContext({ ...globals, console: Object.create(console) });
  const lent = { require, module, exports: module.exports, __dirname: dirname(path) };
  const source = fs.readFileSync(path, "utf8");
  vm.compileFunction(source, Object.keys(lent), { parsingContext, filename: path })(
    ...Object.values(lent),
  );
}

process.on("uncaughtException", (/** @type {unknown} */ thrown) => {
  if (thrown !== EXIT) {
    console.error(thrown);
    own.exitCode = 1;
  }
  own.stdin.destroy();
});
process.on("beforeExit", () => {
  own?.emit("exit");
  if (own) fs.writeSync(replies, `${own.exitCode ? "crashed" : "finished"} 0\n`);
  setImmediate(run);
});
