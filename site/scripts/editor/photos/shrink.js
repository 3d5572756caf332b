// Makes a card's photo of a file. A canvas keeps no metadata.

import { decode } from "../../shared/bitmaps.js";
import { upright } from "./upright.js";

const SIDE = 512; // in pixels: a card's, and the shorter one of the whole photo
const MOST_STRETCH = 3; // a panorama is kept smaller
const SCALES = [1, 0.75, 0.5]; // only very noisy photos need the smaller ones
const QUALITIES = [0.85, 0.75, 0.6, 0.45];
const LONGEST = 60000; // in base 64, for a square: twelve fit a file of 1 MB
const CARD = "#fffdf8";

function blank(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width: Math.ceil(width), height: Math.ceil(height) });
  const context = canvas.getContext("2d", { willReadFrequently: true }); // a huge photo need not fit the graphics chip
  context.imageSmoothingQuality = "high";
  context.fillStyle = CARD;
  context.fillRect(0, 0, canvas.width, canvas.height);
  return context;
}

/** `orientation` is EXIF's: from 5 on the sides change places, and 2, 4, 5 and 7 are mirrored. */
function redrawn(source, scale, orientation = 1) {
  const [width, height] = [source.width * scale, source.height * scale];
  const context = orientation > 4 ? blank(height, width) : blank(width, height);
  const quarterTurns = [0, 0, 2, 2, 3, 1, 1, 3][orientation - 1];
  context.translate(context.canvas.width / 2, context.canvas.height / 2);
  context.rotate((quarterTurns * Math.PI) / 2);
  if ([2, 4, 5, 7].includes(orientation)) context.scale(-1, 1);
  context.drawImage(source, -width / 2, -height / 2, width, height);
  return context.canvas;
}

function encoded(canvas) {
  const longest = LONGEST * Math.max(1, (canvas.width * canvas.height) / SIDE ** 2);
  let jpeg;
  for (const scale of SCALES) {
    const scaled = redrawn(canvas, scale);
    for (const quality of QUALITIES) {
      [, jpeg] = scaled.toDataURL("image/jpeg", quality).split(",");
      if (jpeg.length <= longest) return jpeg;
    }
  }
  return jpeg;
}

function using(bitmap, draw) {
  try {
    return encoded(draw(bitmap));
  } finally {
    bitmap.close();
  }
}

/** Resolves to the whole photo as a JPEG in base 64, and rejects if the browser cannot open the file. */
export async function shrink(file) {
  const { blob, orientation } = await upright(file);
  return using(await createImageBitmap(blob), (bitmap) => {
    const sides = [bitmap.width, bitmap.height];
    return redrawn(bitmap, SIDE / Math.max(Math.min(...sides), Math.max(...sides) / MOST_STRETCH), orientation);
  });
}

/** A quarter turn clockwise, for a photo whose camera did not know which way was up. */
export const turn = async (whole) => using(await decode(whole), (bitmap) => redrawn(bitmap, 1, 6));

/** The card's square. With `crop` null it shows all; from 0 to 100 it is filled from the top or left to the far end. */
export async function frame(whole, crop) {
  return using(await decode(whole), (bitmap) => {
    const scale = SIDE / (crop === null ? Math.max : Math.min)(bitmap.width, bitmap.height);
    const [width, height, along] = [bitmap.width * scale, bitmap.height * scale, (crop ?? 50) / 100];
    const context = blank(SIDE, SIDE);
    context.drawImage(bitmap, (SIDE - width) * along, (SIDE - height) * along, width, height);
    return context.canvas;
  });
}
