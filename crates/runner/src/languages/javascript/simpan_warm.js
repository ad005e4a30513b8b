// Runs one script many times, each with new globals. warm.rs has the protocol.
"use strict";

const fs = require("fs");
const { Console } = require("console");
const { dirname } = require("path");
const { Readable, Writable } = require("stream");
const vm = require("vm");

const MOST_OUTPUT = 1 << 20;
const [, , file] = process.argv;
const load = () => fs.readFileSync(file, "utf8").replace(/^#!/, "//");
const compile = (/** @type {string} */ text) =>
  new vm.Script(`(function (exports, require, module, __filename, __dirname) {${text}\n})`, { filename: file });
const firstText = load();
const firstScript = compile(firstText);
// What Node adds to the language's own globals. Some are made at first use, so none is touched yet.
const language = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const added = Object.getOwnPropertyNames(globalThis).filter((name) => !language.has(name));

/** Thrown in place of ending the process. */
const EXIT = Symbol("exit");
/** The run under way. */
let run = { status: 0, ended: false, printed: /** @type {Buffer[][]} */ ([[], []]), size: 0, atExit: /** @type {Function[]} */ ([]) };

/** @param {number} length */
function read(length) {
  const bytes = Buffer.alloc(length);
  for (let done = 0, count; done < length; done += count) {
    count = fs.readSync(0, bytes, done, length - done, null);
    if (count === 0) process.exit(0);
  }
  return bytes;
}

/** @param {Buffer} bytes */
function write(bytes) {
  for (let done = 0; done < bytes.length; ) done += fs.writeSync(1, bytes, done);
}

/**
 * @param {number} stream
 * @param {string | Uint8Array} data
 */
function print(stream, data) {
  const bytes = Buffer.from(data);
  if ((run.size += bytes.length) > MOST_OUTPUT) process.exit(1);
  if (!run.ended) run.printed[stream - 1].push(bytes);
  return bytes.length;
}

/** @param {number} status */
function end(status) {
  for (const listener of run.atExit.splice(0)) listener(status);
  if (!run.ended) Object.assign(run, { status, ended: true });
}

/**
 * Only what cannot reach the real streams is offered. A
 * program that needs more fails here, and is then always run fresh.
 * @param {Buffer} input
 * @param {string[]} words
 */
function start(input, words) {
  const take = () => {
    const taken = input;
    input = Buffer.alloc(0);
    return taken;
  };
  const stdin = new Readable({
    read() {
      if (input.length) this.push(take());
      this.push(null);
    },
  });
  const [stdout, stderr] = [1, 2].map(
    (stream) => new Writable({ write: (data, _, done) => (print(stream, data), done()) }),
  );
  const exit = (status = 0) => {
    end(status);
    throw EXIT;
  };
  const on = (/** @type {string} */ event, /** @type {Function} */ listener) =>
    event === "exit" ? run.atExit.push(listener) : giveUp(event);
  const { platform, env, hrtime, nextTick } = process;
  const argv = [process.execPath, file, ...words];
  const ownProcess = Object.freeze({ stdin: Object.assign(stdin, { fd: 0 }), stdout, stderr, exit, on, argv, platform, env, hrtime, nextTick });
  const files = {
    existsSync: fs.existsSync,
    readFileSync(/** @type {string | number} */ path, /** @type {any} */ options) {
      if (path !== 0 && path !== "/dev/stdin") return fs.readFileSync(notAStream(path), options);
      const encoding = options?.encoding ?? options;
      return encoding ? take().toString(encoding) : take();
    },
    writeFileSync: (/** @type {string | number} */ path, /** @type {string} */ data) =>
      path === 1 || path === "/dev/stdout" ? print(1, data) : fs.writeFileSync(notAStream(path), data),
  };
  /** @param {string} name */
  const ownRequire = (name) => {
    name = name.replace(/^node:/, "");
    if (["readline", "path", "util", "assert", "crypto"].includes(name)) return require(name);
    return name === "fs" ? files : giveUp(name);
  };

  const globals = {};
  for (const name of added) {
    Object.defineProperty(globals, name, { configurable: true, get: () => Reflect.get(globalThis, name) });
  }
  const context = vm.createContext(globals);
  const own = { process: ownProcess, console: new Console(stdout, stderr), global: vm.runInContext("this", context) };
  for (const [name, value] of Object.entries(own)) Object.defineProperty(globals, name, { value, writable: true });
  const main = { exports: {} };
  // A search for a fix rewrites the script between runs.
  const text = load();
  const script = text === firstText ? firstScript : compile(text);
  script.runInContext(context).call(main.exports, main.exports, Object.assign(ownRequire, { main }), main, file, dirname(file));
}

/** @param {string | number} path */
function notAStream(path) {
  return typeof path === "string" && !path.includes("dev/") ? path : giveUp(path);
}

/**
 * A program may catch an error, so the server ends instead.
 * @param {string | number} what
 * @returns {never}
 */
function giveUp(what) {
  process.stderr.write(`not offered: ${what}`);
  return process.exit(1);
}

function next() {
  let line = "";
  while (!line.endsWith("\n")) line += read(1);
  const [length, ...words] = line.trim().split(" ");
  const input = read(Number(length));
  run = { status: 0, ended: false, printed: [[], []], size: 0, atExit: [] };
  setImmediate(start, input, words);
}

// In the layout in which Node itself ends, as far as mod.rs reads it.
process.on("uncaughtException", (/** @type {any} */ error) => {
  if (error !== EXIT) print(2, `thrown:0\n\n^\n${error?.stack ?? error}\n`);
  end(1);
});
// Nothing is left to wait for, so the run has ended.
process.on("beforeExit", () => {
  end(0);
  const [stdout, stderr] = run.printed.map((parts) => Buffer.concat(parts));
  const kilobytes = process.memoryUsage.rss() >>> 10;
  write(Buffer.concat([Buffer.from(`${run.status & 255} ${stdout.length} ${stderr.length} ${kilobytes}\n`), stdout, stderr]));
  next();
});
write(Buffer.from("ready\n"));
next();
