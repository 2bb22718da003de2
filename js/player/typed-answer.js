// Reads an answer as a person types it. It takes numbers and nothing else, and never guesses at prose.

/** @import { Question } from "../index.js" */

const GROUPED = /^\d{1,3}([, '’_]\d{3})+$/;
const NUMBER = /^[+-]?\d+(\.\d+)?$/;

/**
 * Gives the answer in the form that `question.answer` has, or null if it can't be read.
 * @param {string} typed
 * @param {Question} question
 */
export function readAnswer(typed, { choices, numbers }) {
  // Normalising turns wide digits and subscripts into plain ones.
  const plain = typed.normalize("NFKC").replaceAll("−", "-").trim().replace(/\.$/, "");
  const choice = choices.find((it) => it.toLowerCase() === plain.toLowerCase());
  if (choice) return choice;
  const words = numbers === 1 ? [ungrouped(plain)] : itemsOf(plain, numbers);
  if (words.length !== numbers || !words.every((word) => NUMBER.test(word))) return null;
  return words.map((word) => word.replace(/^\+?0*(?=\d)|\.0$/g, "")).join(" ");
}

/** @param {string} text */
const ungrouped = (text) => (GROUPED.test(text) ? text.replace(/\D/g, "") : text);

/**
 * A list may stand in brackets, and one of single digits may be run together.
 * @param {string} text
 * @param {number} count
 */
function itemsOf(text, count) {
  const items = text.split(/[\s,;()[\]-]+/).filter(Boolean);
  return items.length === 1 && count < 10 ? [...items[0]] : items;
}
