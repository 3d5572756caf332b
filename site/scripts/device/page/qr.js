// @ts-check
// A link as a QR code, in the shape that pages/views/qr.py gives it.

const MOST_BYTES = 858;
const MARGIN_SQUARES = 4;
const LEAST_SQUARE_PIXELS = 3;
const USUAL_PIXELS = 232;

/** @typedef {{generate(text: string): {size: number, get(x: number, y: number): boolean}}} Encoder */

/**
 * Returns the code's size in squares and in pixels, and its path. It returns null if the code would not scan well.
 * @param {string} address
 * @param {Encoder} encoder The module of lean-qr.
 */
export function qrCode(address, encoder) {
  if (new Blob([address]).size > MOST_BYTES) return null;
  const squares = encoder.generate(address);
  let path = "";
  for (let y = 0; y < squares.size; y++) {
    for (let x = 0; x < squares.size; x++) {
      if (squares.get(x, y)) path += `M${x + MARGIN_SQUARES} ${y + MARGIN_SQUARES}.5h1`;
    }
  }
  const size = squares.size + 2 * MARGIN_SQUARES;
  return { size, pixels: size * Math.max(LEAST_SQUARE_PIXELS, Math.floor(USUAL_PIXELS / size)), path };
}
