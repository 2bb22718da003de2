// Node's timers for one run. Owning them tells when the program is done, and lets none outlive it.

const { port1, port2 } = new MessageChannel();

/** More than nothing, so that a program that polls lets its timers come due. */
const IMMEDIATE_MS = 0.001;

/** Resolves in a later task, and so after every pending promise callback. */
export function nextTask() {
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/** @typedef {(...args: any[]) => unknown} Callback */
/** @typedef {{ due: number, fire(): void, ref(): Timer, unref(): Timer, refresh(): Timer }} Timer */

export class EventLoop {
  /** @type {Set<Timer>} */
  #timers = new Set();
  /** @type {Set<() => void>} */
  #ticks = new Set();
  /** The clock jumps to each timer, so that no run spends its time waiting. */
  #now = 0;

  /** @type {(callback: Callback, ...args: any[]) => void} */
  nextTick = (callback, ...args) => void this.#ticks.add(() => callback(...args));

  /**
   * @param {Callback} callback
   * @param {number} [delay]
   * @param {boolean} [repeats]
   */
  schedule(callback, delay = IMMEDIATE_MS, repeats = false) {
    /** @type {Timer} */
    const timer = {
      due: 0,
      fire: () => {
        if (repeats) timer.due += delay;
        else this.#timers.delete(timer);
        callback();
      },
      refresh: () => {
        timer.due = this.#now + delay;
        return timer.ref();
      },
      ref: () => {
        this.#timers.add(timer);
        return timer;
      },
      // With no waiting, a timer that must not keep the program alive need never fire.
      unref: () => {
        this.#timers.delete(timer);
        return timer;
      },
    };
    return timer.refresh();
  }

  get idle() {
    return this.#timers.size === 0 && this.#ticks.size === 0;
  }

  /** Runs the waiting ticks, or else the next timer. The loop must not be idle. */
  turn() {
    if (this.#ticks.size === 0) {
      const next = [...this.#timers].reduce((first, it) => (it.due < first.due ? it : first));
      this.#now = next.due;
      next.fire();
    }
    this.runTicks();
  }

  runTicks() {
    for (const tick of this.#ticks) {
      this.#ticks.delete(tick);
      tick();
    }
  }

  /** The module `timers`, whose members are globals too. */
  timers() {
    /** @type {(repeats: boolean) => (callback: Callback, ms?: number, ...args: any[]) => Timer} */
    const timer =
      (repeats) =>
      (callback, ms, ...args) =>
        this.schedule(() => callback(...args), Math.max(Number(ms) || 1, 1), repeats);
    /** @type {(callback: Callback, ...args: any[]) => Timer} */
    const setImmediate = (callback, ...args) => this.schedule(() => callback(...args));
    const clear = (/** @type {Timer} */ timer) => void this.#timers.delete(timer);
    return {
      setTimeout: timer(false),
      setInterval: timer(true),
      setImmediate,
      clearTimeout: clear,
      clearInterval: clear,
      clearImmediate: clear,
    };
  }
}
