/** Input that is malformed, past a limit or without an answer. */
export class InputError extends Error {
  /** @param {import("./generated/solver/core.js").InputErrorFields} fields */
  constructor({ message, line, column, length, expected, found, caseNumber }) {
    super(message);
    /** @type {"InputError"} */
    this.name = "InputError";
    /** The line, from 1. */
    this.line = line;
    /** The column, from 1, in UTF-16 units. */
    this.column = column;
    /** The length of the text at fault, in the units of `column`; 0 where something is missing. */
    this.length = length;
    /** What should stand there. */
    this.expected = expected;
    /** What stands there instead. */
    this.found = found;
    /** The case at fault, from 1, if the fault lies in a case. */
    this.caseNumber = caseNumber;
  }
}
