// @ts-check
// Bytes with their check sum as letters and digits, which chat apps leave alone. decks/link.py is the twin.

import { crc32 } from "../../shared/crc32.js";

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BLOCK_BYTES = 32;
const CHECKSUM_BYTES = 4;

/** The number of digits that a block of each size takes. */
const BLOCK_WIDTHS = Array.from({ length: BLOCK_BYTES + 1 }, (_, size) => Math.ceil((size * 8) / Math.log2(62)));

/**
 * Returns a number as so many bytes, the highest first.
 * @param {number | bigint} number
 * @param {number} size
 */
export function bytesOf(number, size) {
  return Array.from({ length: size }, (_, place) => Number((BigInt(number) >> BigInt(8 * (size - 1 - place))) & 255n));
}

/** @param {number[]} bytes */
export const numberIn = (bytes) => bytes.reduce((number, byte) => number * 256n + BigInt(byte), 0n);

/** @param {number[]} body */
export function writeCode(body) {
  const bytes = [...body, ...bytesOf(crc32(body), CHECKSUM_BYTES)];
  let code = "";
  for (let start = 0; start < bytes.length; start += BLOCK_BYTES) {
    const block = bytes.slice(start, start + BLOCK_BYTES);
    let number = numberIn(block);
    for (let place = 0; place < BLOCK_WIDTHS[block.length]; place += 1) {
      code += DIGITS[Number(number % 62n)];
      number /= 62n;
    }
  }
  return code;
}

/**
 * Returns the bytes that a code holds, or null if it is damaged.
 * @param {string} code
 */
export function readCode(code) {
  if (!/^[0-9A-Za-z]+$/.test(code)) return null;
  const bytes = [];
  for (let start = 0; start < code.length; start += BLOCK_WIDTHS[BLOCK_BYTES]) {
    const block = [...code.slice(start, start + BLOCK_WIDTHS[BLOCK_BYTES])];
    const size = BLOCK_WIDTHS.indexOf(block.length);
    const number = block.reduceRight((sum, digit) => sum * 62n + BigInt(DIGITS.indexOf(digit)), 0n);
    if (size < 0 || number >> BigInt(8 * size)) return null;
    bytes.push(...bytesOf(number, size));
  }
  const body = bytes.slice(0, -CHECKSUM_BYTES);
  const isWhole = body.length > 0 && crc32(body) === Number(numberIn(bytes.slice(-CHECKSUM_BYTES)));
  return isWhole ? body : null;
}
