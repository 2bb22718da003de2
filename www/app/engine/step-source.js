/**
 * The player's source of steps for the input that `solver` has open. It keeps the wasm in the
 * worker, and sends no input there.
 * @param {import("./solver.js").Solver} solver
 * @param {import("workings").ProblemInfo} info
 * @returns {import("workings/player").StepSource}
 */
export function stepSource(solver, info) {
  const ask = solver.aboutOpenInput();
  return {
    problems: () => [info],
    trace: (_problem, _input, options) => ask((api) => api.trace(options)),
    overview: (_problem, _input, options) => ask(async (api) => await api.overview(options)),
    alternatives: (_problem, _input, options) => ask((api) => api.alternatives(options)),
    exercise: (problem, options) => ask((api) => api.exercise(problem, options)),
  };
}
