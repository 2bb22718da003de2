// Share links: `#v`, a version, a dot, and the base64url of zlib-compressed JSON. zlib's checksum
// reveals damage.

/** A link with no program keeps the older version, which more copies of the page can open. */
const VERSIONS = { plain: 2, withProgram: 3 };
/** Browsers refuse links not much longer. */
const LONGEST_LINK = 1_000_000;
/** Whatever follows the payload, such as the full stop of a sentence, is no part of the link. */
const LINK = /^#v(\d+)\.([\w-]*)/;
export const MAX_INPUT_BYTES = 128 * 2 ** 20;
/** JSON writes a line break as two bytes, so an input at the limit can double. */
const MAX_JSON_BYTES = 2 * MAX_INPUT_BYTES + 1000;
const DAMAGED =
  "This link is damaged; it may have been cut short on its way. Your draft is untouched.";
const TOO_LONG = "The link would be too long to send. Save the input and send the file.";
const TOO_LARGE = "This link unpacks to more than the 128 MiB that an input may have.";

/**
 * Where a player is, and what it shows there.
 * @typedef {object} Place
 * @property {number} caseNumber
 * @property {number} step
 * @property {string} method Empty for the default method of `trace`, which version 1 always used.
 * @property {boolean} practice
 * @property {boolean} overview Whether it shows the overview, and not its step.
 */

/** @typedef {{ language: string, code: string }} Program */

/**
 * With `statement`, a link opens on the statement, which gives nothing away.
 * @typedef {Place & { problem: string, input: string, statement?: boolean, program?: Program }} Shared
 */

/**
 * Tells a link from a plain anchor, such as `#top`.
 * @param {string} fragment
 */
export const isLink = (fragment) => LINK.test(fragment);

/**
 * The address that opens `page` on what is shared. Throws if that would be too long.
 * @param {Shared} shared
 * @param {string} [page] Relative to this one.
 */
export async function linkTo(shared, page = "") {
  const json = new Blob([JSON.stringify(shared)]).stream();
  const packed = await new Response(
    json.pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  if ((packed.byteLength * 4) / 3 > LONGEST_LINK) throw new Error(TOO_LONG);
  const base64 = btoa(
    Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""),
  );
  const payload = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const version = shared.program ? VERSIONS.withProgram : VERSIONS.plain;
  return new URL(`${page}#v${version}.${payload}`, location.href).href;
}

/**
 * Throws an error with a message for the user if the fragment isn't a whole link.
 * @param {string} fragment
 * @param {string[]} problems The ids that a link may name.
 * @returns {Promise<Shared>}
 */
export async function unpack(fragment, problems) {
  const [, version, payload] = fragment.match(LINK) ?? [];
  if (Number(version) > VERSIONS.withProgram)
    throw new Error("This link was made by a newer version of Workings.");
  let size = 0;
  const limited = new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_JSON_BYTES) throw new Error(TOO_LARGE);
      controller.enqueue(chunk);
    },
  });
  let shared;
  try {
    const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]).stream();
    const json = packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limited);
    shared = await new Response(json).json();
  } catch {
    throw new Error(size > MAX_JSON_BYTES ? TOO_LARGE : DAMAGED);
  }
  const { problem, input, caseNumber, step, method, practice, overview, statement, program } =
    Object(shared);
  const isPlace = [caseNumber, step].every((number) => Number.isSafeInteger(number) && number > 0);
  if (!problems.includes(problem) || typeof input !== "string" || !isPlace)
    throw new Error(DAMAGED);
  if (input.length > MAX_INPUT_BYTES) throw new Error(TOO_LARGE);
  const mode = { method: typeof method === "string" ? method : "", practice: practice === true };
  const opening = { overview: overview === true, statement: statement === true };
  const plain = { problem, input, caseNumber, step, ...mode, ...opening };
  if (Number(version) < VERSIONS.withProgram) return plain;
  const { language, code } = Object(program);
  if (typeof language !== "string" || typeof code !== "string") throw new Error(DAMAGED);
  return { ...plain, program: { language, code } };
}
