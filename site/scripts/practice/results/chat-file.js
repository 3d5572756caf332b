// @ts-check
// Reads an exported chat. WhatsApp exports a ZIP file that holds the text, and other apps export the text itself.

import { textOf } from "../../shared/files.js";
import { inflate } from "./inflate.js";

const Signature = { FILE: 0x04034b50, DIRECTORY_ENTRY: 0x02014b50, DIRECTORY_END: 0x06054b50 };
const DIRECTORY_END_BYTES = 22;
const LONGEST_COMMENT = 0xffff;
const DEFLATED = 8;

/** @param {Blob} part */
const viewOf = async (part) => new DataView(await part.arrayBuffer());

/**
 * Only the end of the archive is read, since a chat with its photos can be larger than a phone's memory.
 * @param {Blob} archive
 */
async function directoryOf(archive) {
  const tail = await viewOf(archive.slice(-(DIRECTORY_END_BYTES + LONGEST_COMMENT)));
  for (let at = tail.byteLength - DIRECTORY_END_BYTES; at >= 0; at -= 1) {
    if (tail.getUint32(at, true) === Signature.DIRECTORY_END)
      return viewOf(archive.slice(tail.getUint32(at + 16, true)));
  }
  throw new Error("The ZIP file is cut short.");
}

/** @param {DataView} directory */
function entriesIn(directory) {
  const entries = [];
  let at = 0;
  while (directory.getUint32(at, true) === Signature.DIRECTORY_ENTRY) {
    const nameLength = directory.getUint16(at + 28, true);
    entries.push({
      name: new TextDecoder().decode(new Uint8Array(directory.buffer, at + 46, nameLength)),
      method: directory.getUint16(at + 10, true),
      size: directory.getUint32(at + 20, true),
      offset: directory.getUint32(at + 42, true),
    });
    at += 46 + nameLength + directory.getUint16(at + 30, true) + directory.getUint16(at + 32, true);
  }
  return entries;
}

/** @param {Blob} archive */
async function textInArchive(archive) {
  const texts = [];
  for (const { name, method, size, offset } of entriesIn(await directoryOf(archive))) {
    if (!/\.txt$/i.test(name)) continue;
    const header = await viewOf(archive.slice(offset, offset + 30));
    const start = offset + 30 + header.getUint16(26, true) + header.getUint16(28, true);
    const contents = archive.slice(start, start + size);
    texts.push(await textOf(method === DEFLATED ? await inflate(contents) : contents));
  }
  return texts.join("\n");
}

/**
 * Resolves to the chat's text, and rejects if the file cannot be read.
 * @param {Blob} file
 */
export async function readChatFile(file) {
  const start = await viewOf(file.slice(0, 4));
  const isArchive = start.byteLength === 4 && start.getUint32(0, true) === Signature.FILE;
  return isArchive ? textInArchive(file) : textOf(file);
}
