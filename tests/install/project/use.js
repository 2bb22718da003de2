/**
 * Takes the package, however it was loaded, through a result, a trace, an error and a hunt. It goes
 * on to `diagnose` and `mend`, which load a second file that a bundler has to find.
 */
export async function use({ diagnose, hunt, InputError, mend, solve, trace }) {
  const table = "1\nP1P2Totals\nZoë12315\nTP12315\n";
  let refusal;
  try {
    solve("ecosystem", "1\n1\nmany\n");
  } catch (error) {
    refusal = error instanceof InputError && `${error.name} at ${error.line}:${error.column}`;
  }
  const input = "2\n1\n5\n1\n7\n";
  const sameHeading = (text) => solve("ecosystem", text).replace(/Set \d+/g, "Set 1");
  const source = 'solve("ecosystem", input).slice(1)';
  const compile = (code) => (text) => new Function("solve", "input", `return ${code}`)(solve, text);
  return {
    output: solve("report", table),
    lastStep: trace("report", table).steps.at(-1).kind,
    refusal,
    hunted: (await hunt("permutation", () => "1 2 3\n")).failure.verdict,
    diagnosed: (await diagnose("ecosystem", sameHeading, { input })).id,
    mendedLine: (await mend("ecosystem", source, compile, { input })).changes[0].line,
  };
}
