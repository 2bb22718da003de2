import { html } from "lit-html";

export const about = {
  problem: html`
    <p>A permutation <var>p</var> of 1 … <var>n</var> is hidden. For each value, one row shows
      <var>p</var> with that value removed and every larger one lowered by 1: 2 3 1 4 without 2 is
      2 1 3. The rows come shuffled. Find <var>p</var>; if two fit, the smaller is printed.</p>
    <p>The input is a count of cases. Each has <var>n</var>, then <var>n</var> rows of
      <var>n</var> − 1 numbers.</p>
  `,
  obvious: html`
    <p>Put the missing value back into one row, then verify. Take the row 2 1 3: guess that a 3 stood
      second, raise the old 3 to 4, and you have 2 3 1 4. Make its four rows and compare them with
      the input's. If they differ, guess again.</p>
    <p>There are <var>n</var>² guesses and each takes <var>n</var>² to verify: <var>n</var>⁴ in all,
      or <var>n</var>³ if you put back only the value 1, in every row, and compare by hashes.</p>
  `,
  method: html`
    <p>Shuffling doesn't change a column's sum, and column <var>j</var> holds only <var>p</var>'s
      values at <var>j</var> and <var>j</var> + 1, some lowered. The first column's median leaves two
      candidates for p₁; then each sum gives the next value.</p>
    <p>For 2 3 1 4, column 1 sums to 7. Three rows keep p₁ = 2 in front and one of them lowers it,
      which makes 5. The fourth row shows p₂ lowered, so p₂ = 3.</p>
    <p>One check of all rows finishes it: <var>n</var>² steps, as many as reading the input.</p>
  `,
};
