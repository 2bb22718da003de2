// Compares an answer, as a person types it, with the one that a question expects.

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split(
  " ",
);
const NOBODY = /\b(none|no ?one|nobody|nothing)\b/g;
const YES = /^(y|yes|yeah|yep|true|it is|it does)\b/;
const NO = /^(n|no|nope|none|not|nothing|neither|false|it (is|does) ?n[o'’]t)\b/;

/** Wide digits and subscripts become plain ones. */
const plainly = (/** @type {string} */ text) =>
  text.normalize("NFKC").replaceAll("−", "-").toLowerCase().trim();

/** @param {string} text */
const numbersIn = (text) => (text.match(/(?:(?<!\d)-)?\d+/g) ?? []).map(BigInt);

/**
 * @param {string} typed
 * @param {string} expected "yes", "no", or a text whose numbers are what matters, such as "P2".
 */
export function isSameAnswer(typed, expected) {
  const [given, right] = [plainly(typed), plainly(expected)];
  if (right === "yes") return YES.test(given) && !NO.test(given);
  if (right === "no") return NO.test(given);
  const wanted = numbersIn(right);
  if (wanted.length === 0) return given.replace(/[.!]+$/, "") === right;

  // In "p2 = 6", "13 / 2 = 6" and "6 of 9", the answer is the 6.
  const result = given
    .replace(/^.*[=:]/, "")
    .replace(NOBODY, "0")
    .replace(/[a-z]+/g, (word) =>
      NUMBER_WORDS.includes(word) ? String(NUMBER_WORDS.indexOf(word)) : word,
    )
    .replace(/ (out )?of (the )?\d.*/, "");
  // "1,000" is one number where one is wanted, and "312" is three where they are three digits.
  if (wanted.length === 1)
    return String(numbersIn(result.replace(/(?<=\d)[,.'’_ ](?=\d{3}\b)/g, ""))) === String(wanted);
  const isRunTogether = wanted.every((it) => it < 10n) && result.trim() === wanted.join("");
  return isRunTogether || String(numbersIn(result)) === String(wanted);
}
