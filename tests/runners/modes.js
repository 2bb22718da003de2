// One C or C++ program can stand for many, if its input picks what it does. The page and the native
// side both keep their last build, so neighbouring rows with one source share a compile.

export const BITS = "#include <bits/stdc++.h>\nusing namespace std;\n";

/** The number of the first line that holds `text`. */
export function lineOf(source, text) {
  if (!source.includes(text)) throw new Error(`The program has no ${text}`);
  return source.slice(0, source.indexOf(text)).split("\n").length;
}

/**
 * Rows for a program whose input starts with the name of a mode. The line to blame is the one that
 * has that name in quotes, unless the row gives other text, or null for no line.
 */
export function modes(source, rows) {
  return rows.map(([input, expect, message, blamed = `"${input.split(" ")[0]}"`]) => ({
    name: input,
    source,
    input,
    expect,
    message,
    line: expect && blamed && lineOf(source, blamed),
  }));
}

/** A program that fails to compile on the line that holds `blamed`. */
export const refused = (name, source, blamed, message, expect = "uncompilable") => ({
  name,
  source,
  expect,
  line: lineOf(source, blamed),
  message,
});
