// Makes a card's photo of a file. The browser's decoder turns it upright, and a canvas keeps no metadata.

import { decode } from "./canvases.js";

const SIDES = [512, 384, 256]; // in pixels; only very noisy photos need the smaller ones
const QUALITIES = [0.85, 0.75, 0.6, 0.45];
const LONGEST = 60000; // in base 64, so that twelve fit a file of 1 MB
const CARD = "#fffdf8";

function square(side) {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = canvas.getContext("2d", { willReadFrequently: true }); // a huge photo need not fit the graphics chip
  context.imageSmoothingQuality = "high";
  return context;
}

/** Centred, with `span` of the source's pixels across the square. */
function drawn(source, side, span) {
  const context = square(side);
  const [width, height] = [source.width, source.height].map((length) => (length * side) / span);
  context.drawImage(source, (side - width) / 2, (side - height) / 2, width, height);
  return context;
}

const seeThrough = (context) => context.getImageData(0, 0, SIDES[0], SIDES[0]).data.some((value, at) => at % 4 === 3 && value < 128);

/** A photo is cropped to its middle. A cut-out has its own edges, so it stays whole, on the colour of a card. */
function cropped(bitmap) {
  const middle = drawn(bitmap, SIDES[0], Math.min(bitmap.width, bitmap.height));
  const context = seeThrough(middle) ? drawn(bitmap, SIDES[0], 1.1 * Math.max(bitmap.width, bitmap.height)) : middle;
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = CARD;
  context.fillRect(0, 0, SIDES[0], SIDES[0]);
  return context.canvas;
}

function encoded(canvas) {
  let jpeg;
  for (const side of SIDES) {
    const scaled = drawn(canvas, side, canvas.width).canvas;
    for (const quality of QUALITIES) {
      [, jpeg] = scaled.toDataURL("image/jpeg", quality).split(",");
      if (jpeg.length <= LONGEST) return jpeg;
    }
  }
  return jpeg;
}

/** Resolves to a JPEG in base 64, and rejects if the browser cannot open the file. */
export async function shrink(file) {
  const bitmap = await createImageBitmap(file);
  try {
    return encoded(cropped(bitmap));
  } finally {
    bitmap.close();
  }
}

/** A quarter turn clockwise, for a photo whose camera did not know which way was up. */
export async function turn(jpeg) {
  const bitmap = await decode(jpeg);
  const context = square(bitmap.width);
  context.setTransform(0, 1, -1, 0, bitmap.width, 0);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return encoded(context.canvas);
}
