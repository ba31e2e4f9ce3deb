import { InputError } from "../input-error.ts";

/** The most input that Grid reads: 64 MB. */
export const MAX_INPUT_BYTES: number = 64 * 2 ** 20;

const SNIFFED_BYTES = 4096;

/** Throws an `InputError` if this many bytes are past {@link MAX_INPUT_BYTES}. */
export function checkInputSize(bytes: number): void {
  if (bytes > MAX_INPUT_BYTES) throw new InputError({ expected: "at most 64 MB of input", found: "more" });
}

/** By its byte-order mark, or by the zero bytes that its digits and spaces have on one side. */
function utf16Encoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const zeros = [0, 0];
  const sample = bytes.subarray(0, SNIFFED_BYTES);
  for (let at = sample.indexOf(0); at >= 0; at = sample.indexOf(0, at + 1)) zeros[at & 1]++;
  if (Math.max(...zeros) <= sample.length / 4) return undefined;
  return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
}

function tryDecode(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Reads bytes as UTF-16, UTF-8, the legacy Korean encoding or Windows-1252: the first that fits. */
export function decodeText(bytes: Uint8Array): string {
  checkInputSize(bytes.length);
  const utf16 = utf16Encoding(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  return (
    tryDecode(bytes, "utf-8") ?? tryDecode(bytes, "euc-kr") ?? new TextDecoder("windows-1252").decode(bytes)
  );
}
