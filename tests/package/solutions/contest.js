// What a judge's machine does for a solution.

/** A function that gives the next number of `input`, like `scanf`. */
export function numbersIn(input) {
  const items = input.split(/\s+/).filter(Boolean);
  let read = 0;
  return () => {
    if (read === items.length) throw new Error("unexpected end of input");
    return Number(items[read++]);
  };
}

/** Stands in for a runner's clock, so that no test depends on the machine's speed. */
export function timeOut() {
  throw new DOMException("It took too many steps.", "TimeoutError");
}
