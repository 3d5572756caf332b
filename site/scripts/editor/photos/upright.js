// Browsers turn a JPEG upright by its EXIF, but only some do so for a WebP. So that is taken out, and followed here.

import { logError } from "../../shared/log.js";

const HAS_EXIF = { at: 20, bit: 0x08 };
const ORIENTATION = 0x0112;

const bytesOf = (blob) => new Response(blob).arrayBuffer();
const textAt = (view, at) => String.fromCharCode(...new Uint8Array(view.buffer, at, 4));

/** `start` is that of the EXIF chunk's data. */
function orientationIn(view, start) {
  const tiff = textAt(view, start) === "Exif" ? start + 6 : start;
  const little = textAt(view, tiff).startsWith("II");
  const directory = tiff + view.getUint32(tiff + 4, little);
  for (let entry = 0; entry < view.getUint16(directory, little); entry += 1) {
    const at = directory + 2 + 12 * entry;
    const value = view.getUint16(at + 8, little);
    if (view.getUint16(at, little) === ORIENTATION && value >= 1 && value <= 8) return value;
  }
  return 1;
}

/** Resolves to the `blob` to decode, and the `orientation` that is left to apply. */
export async function upright(file) {
  try {
    const isWebp = textAt(new DataView(await bytesOf(file.slice(0, 12))), 8) === "WEBP";
    const view = new DataView(isWebp ? await bytesOf(file) : new ArrayBuffer(0));
    for (let at = 12; at < view.byteLength; at += 8 + 2 * Math.ceil(view.getUint32(at + 4, true) / 2)) {
      if (textAt(view, at) !== "EXIF") continue;
      const orientation = orientationIn(view, at + 8);
      view.setUint8(HAS_EXIF.at, view.getUint8(HAS_EXIF.at) & ~HAS_EXIF.bit);
      view.setUint32(at, 0x4a554e4b); // "JUNK", which a decoder skips
      return { blob: new Blob([view]), orientation };
    }
  } catch (error) {
    // It is cut short, and the decoder will say whether it can be opened.
    logError("read a photo's orientation", error);
  }
  return { blob: file, orientation: 1 };
}
