/**
 * Asks the language for the line of a crash, a time-out or undefined behaviour.
 * @type {import("./step.js").Step}
 */
export async function check({ job, failure: { input, run } }) {
  const { program, timeLimitMs, signal } = job;
  if (!program.explain || !run) return [];
  job.onStatus("Looking for the line…");
  const found = await program.explain(input, { run, timeLimitMs, signal });
  if (!found) return [];
  const { line, message } = found;
  return [{ line, message: line ? `Line ${line}: ${message}` : message }];
}
