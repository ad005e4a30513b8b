// Counts and times a program's lines. lines/mod.rs describes it, and sets the constants. It goes
// at the start of the program's own file.

/**
 * Returns the probe, and what writes down a value.
 * @param {NodeJS.Require} load
 */
function simpanLines(load) { // eslint-disable-line no-unused-vars -- the rewritten copy calls it
  const PROBES = 1;
  const TIMER = 1;
  const WIDTH = 1;
  // The current probe, then each one's count, then each one's time, and whether the timer has started.
  const memory = new SharedArrayBuffer(8 * (2 * PROBES + 2));
  const cells = new Float64Array(memory);

  /** @param {Float64Array} cells */
  const line = (cells) => {
    const probes = cells.length / 2 - 1;
    const pairs = Array.from({ length: probes }, (_, i) => `${cells[1 + i]}:${Math.round(cells[1 + probes + i])}`);
    return `\nsimpan-lines ${pairs.join(" ")}\n`;
  };

  /**
   * It runs in a thread of its own, and sees nothing but its arguments.
   * @param {SharedArrayBuffer} memory
   * @param {(cells: Float64Array) => void} report
   */
  const sample = (memory, report) => {
    const [cells, started] = [new Float64Array(memory), new Int32Array(memory, memory.byteLength - 4)];
    Atomics.store(started, 0, 1);
    Atomics.notify(started, 0);
    for (let last = performance.now(), reported = last; ; ) {
      Atomics.wait(started, 0, 1, 1);
      const now = performance.now();
      cells[cells.length / 2 + cells[0]] += 1000 * (now - last);
      last = now;
      if (now - reported > 250) {
        reported = now;
        report(cells);
      }
    }
  };

  const { process } = globalThis;
  process.on("exit", () => process.stderr.write(line(cells)));
  if (TIMER) {
    const report = `(cells) => require("fs").writeSync(2, (${line})(cells))`;
    const script = `(${sample})(require("worker_threads").workerData, ${report})`;
    new (load("worker_threads").Worker)(script, { eval: true, workerData: memory }).unref();
    Atomics.wait(new Int32Array(memory, memory.byteLength - 4), 0, 0, 1000);
  }
  let steps = Number(process.argv[2]?.split(":")[1]);
  const at = (/** @type {number} */ probe) => {
    cells[0] = probe;
    cells[1 + probe]++;
    if (--steps === 0) process.exit(3);
  };

  /** @type {(value: any, depth: number) => unknown} */
  const cut = (value, depth) => {
    if (typeof value === "string") return value.slice(0, 4 * WIDTH);
    if (typeof value !== "object") return typeof value === "boolean" || Number.isFinite(value) ? value : String(value);
    if (depth > 2 || !(value?.length >= 0 || value?.size >= 0) || !value[Symbol.iterator]) return null;
    const items = [];
    for (const item of value) if (items.push(cut(item, depth + 1)) === WIDTH) break;
    return items;
  };
  const shown = new Map();
  const see = (/** @type {number} */ probe, /** @type {number} */ variable, /** @type {() => unknown} */ get) => {
    try {
      const [text, here] = [JSON.stringify(cut(get(), 0)), `${probe} ${variable}`];
      const isNew = shown.get(variable) !== text;
      if (isNew || shown.get(here) !== text) process.stderr.write(`\nsimpan-saw ${here} ${cells[0]} ${isNew ? text : ""}\n`);
      shown.set(variable, text).set(here, text);
    } catch {
      // It has no value yet.
    }
    return probe;
  };
  return [at, see];
}
