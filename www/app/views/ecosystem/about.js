import { html } from "lit-html";

export const about = {
  problem: html`
    <p>Species feed in turn, from first to last, and each eats only species before it. A member eats
      its whole diet or, if any part is missing, starves without eating. Those that have fed can
      still be eaten later. How many of each species are left?</p>
    <p>The input is a count of data sets. Each has <var>n</var>, then a line per species: its
      population, and how many of each earlier species one member needs.</p>
  `,
  obvious: html`
    <p>Feed one animal at a time. With 13 rabbits and 9 foxes that need 2 each, the first fox leaves
      11, the second 9, and so on until the seventh finds only 1. Six foxes eat and three starve.</p>
    <p>That is a pass over the diet for every animal, so a population of a billion takes a billion
      passes.</p>
  `,
  method: html`
    <p>All members have the same diet, so divide: 13 rabbits are enough for ⌊13 ÷ 2⌋ = 6 foxes. Do
      that for each prey, skipping needs of 0. The smallest result, or the population if that is
      smaller, is how many eat. Then take away 6 × 2 rabbits at once.</p>
    <p>Each number of the input is used twice at most, whatever the populations: about
      <var>n</var>² steps.</p>
  `,
};
