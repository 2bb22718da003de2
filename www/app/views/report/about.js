import { html } from "lit-html";

export const about = {
  problem: html`
    <p>A sales table has lost every space. Each seller's line had a name, a quantity from 0 to 999 for
      each product, and their total. The last line, <code>TP</code>, had the column sums. No number
      has a leading zero. Put the spaces back; of several readings, the one with the smallest numbers
      in reading order is printed.</p>
    <p>The input is a count of reports. Each starts with a header such as <code>P1P2Totals</code>.</p>
  `,
  obvious: html`
    <p>Cut the first line in every way that adds up: <code>11112</code> is 1 11 12 or 11 1 12. For
      each, do the same with the next line, and so on. At the bottom, compare the column sums with the
      <code>TP</code> line.</p>
    <p>The counts multiply. Four lines of thirty splits each make 810,000 tables, and every line is
      cut again for each choice above it.</p>
  `,
  method: html`
    <p>Split each line once, the <code>TP</code> line too. Then choose a split for each seller, smallest
      first, and after every choice ask whether the sellers still to come can close each column's gap.</p>
    <p>Say column P1 must reach 13, and the only other seller can add 2. Then 1 11 is 10 short and is
      dropped at once, and 11 1 stays. The first full match is the smallest reading.</p>
    <p>The worst case is still exponential, but most branches end at their first step.</p>
  `,
};
