// Compares an answer, as a person types it, with the one that a question expects.

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(
  " ",
);
const YES = /^(y|yes|yeah|yep|true|it is|it does)\b(?! not)/;
const NO = /^(n|no|nope|not|false|it (is|does) ?n[o'’]t)\b/;

/** Wide digits and subscripts become plain ones. */
const plainly = (/** @type {string} */ text) =>
  text.normalize("NFKC").replaceAll("−", "-").toLowerCase().trim();

/**
 * The whole numbers in `text`. `1,000` and `1 000` are one number where only one is wanted.
 * @param {string} text
 * @param {number} wanted
 */
function numbersIn(text, wanted) {
  const joined = wanted === 1 ? text.replace(/(?<=\d)[,.'’_ ](?=\d{3}\b)/g, "") : text;
  const figures = joined.replace(/[a-z]+/g, (word) => {
    const value = /^(none|nobody|nothing)$/.test(word) ? 0 : NUMBER_WORDS.indexOf(word);
    return value < 0 ? word : String(value);
  });
  return (figures.match(/-?\d+/g) ?? []).map(BigInt);
}

/**
 * @param {string} typed
 * @param {string} expected "yes", "no", or a text whose numbers are what matters, such as "P2".
 */
export function isSameAnswer(typed, expected) {
  const [given, right] = [plainly(typed), plainly(expected)];
  if (right === "yes") return YES.test(given) && !NO.test(given);
  if (right === "no") return NO.test(given);
  const wanted = numbersIn(right, 0);
  if (wanted.length === 0) return given.replace(/[.!]+$/, "") === right;
  // In "p2 = 6" and "13 / 2 = 6", the answer is what follows the equals sign.
  const result = given.slice(given.lastIndexOf("=") + 1);
  return String(numbersIn(result, wanted.length)) === String(wanted);
}
