/** Takes the package, however it was loaded, through a result, a trace, an error and a hunt. */
export async function use({ hunt, InputError, solve, trace }) {
  const table = "1\nP1P2Totals\nZoë12315\nTP12315\n";
  let refusal;
  try {
    solve("ecosystem", "1\n1\nmany\n");
  } catch (error) {
    refusal = error instanceof InputError && `${error.name} at ${error.line}:${error.column}`;
  }
  return {
    output: solve("report", table),
    lastStep: trace("report", table).steps.at(-1).kind,
    refusal,
    hunted: (await hunt("permutation", () => "1 2 3\n")).failure.verdict,
  };
}
