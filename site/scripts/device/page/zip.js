// Writes a ZIP file without compression, for which no browser has a call of its own.

import { crc32 } from "../../shared/crc32.js";

const JANUARY_1980 = 0x21;

const short = (number) => [number & 255, (number >>> 8) & 255];
const long = (number) => [...short(number), ...short(number >>> 16)];
const zeros = (count) => Array(count).fill(0);

/** `files` has each one's text by its name. */
export function zip(files) {
  const [parts, directory] = [[], []];
  let offset = 0;
  for (const [path, bytes] of Object.entries(files).map((file) => file.map((text) => new TextEncoder().encode(text)))) {
    const facts = [...short(10), ...zeros(6), ...short(JANUARY_1980), ...long(crc32(bytes)), ...long(bytes.length), ...long(bytes.length), ...short(path.length), ...zeros(2)];
    const header = [...long(0x04034b50), ...facts, ...path];
    parts.push(Uint8Array.from(header), bytes);
    directory.push(...long(0x02014b50), ...short(10), ...facts, ...zeros(10), ...long(offset), ...path);
    offset += header.length + bytes.length;
  }
  const count = short(Object.keys(files).length);
  const end = [...long(0x06054b50), ...zeros(4), ...count, ...count, ...long(directory.length), ...long(offset), ...zeros(2)];
  return new Blob([...parts, Uint8Array.from([...directory, ...end])], { type: "application/zip" });
}
