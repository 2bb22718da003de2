// Share links: `#v1.` and the base64url of zlib-compressed JSON. zlib's checksum shows up damage.

export const MAX_INPUT_BYTES = 128 * 2 ** 20;
/** JSON writes a line break as two bytes, so an input at the limit can double. */
const MAX_JSON_BYTES = 2 * MAX_INPUT_BYTES + 1000;
const DAMAGED =
  "This link is damaged; it may have been cut short on its way. Your draft is untouched.";
const TOO_LARGE = "This link unpacks to more than the 128 MiB that an input may have.";

/** @typedef {{ problem: string, input: string, caseNumber: number, step: number }} Shared */

/**
 * @param {Shared} shared
 * @returns {Promise<string>} The fragment, with its `#`.
 */
export async function pack(shared) {
  const json = new Blob([JSON.stringify(shared)]).stream();
  const packed = await new Response(json.pipeThrough(new CompressionStream("deflate"))).blob();
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onload = resolve;
    reader.readAsDataURL(packed);
  });
  const base64 = String(reader.result).split(",")[1];
  return `#v1.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * Throws an error with a message for the user if the fragment isn't a whole link.
 * @param {string} fragment
 * @param {string[]} problems The ids that a link may name.
 * @returns {Promise<Shared>}
 */
export async function unpack(fragment, problems) {
  const [, version, payload] = fragment.match(/^#v(\d+)\.(.*)$/s) ?? [];
  if (Number(version) > 1) throw new Error("This link was made by a newer version of Workings.");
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
  const { problem, input, caseNumber, step } = Object(shared);
  const isPlace = [caseNumber, step].every((number) => Number.isSafeInteger(number) && number > 0);
  if (!problems.includes(problem) || typeof input !== "string" || !isPlace)
    throw new Error(DAMAGED);
  if (input.length > MAX_INPUT_BYTES) throw new Error(TOO_LARGE);
  return { problem, input, caseNumber, step };
}
