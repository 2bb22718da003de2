/**
 * Asks the language for the line of a crash, a time-out or undefined behaviour.
 * @type {import("./step.js").Step}
 */
export async function check({ job, failure: { input, run } }) {
  const { program, problem, anyReading, judge, timeLimitMs, signal } = job;
  if (!program.explain || !run) return [];
  job.onStatus("Looking for the line…");
  const output = run.ending === "finished" ? run.output : "";
  const defects = await program.explain(input, { run, timeLimitMs, signal });
  const clues = defects.map(async ({ line, ...defect }) => {
    const { message, isSecond } = await judge.ask((api) =>
      api.describeDefect(problem, input, output, defect, { anyReading }),
    );
    return { line, isSecond, message: line ? `Line ${line}: ${message}` : message };
  });
  return Promise.all(clues);
}
