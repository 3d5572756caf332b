// @ts-check
// The fragment that carries a pupil's result to her teacher, as in games/pairs/result_link.py.

import { crc32 } from "../../shared/crc32.js";
import { bytesOf, numberIn, readCode, writeCode } from "./checked-code.js";

/** @typedef {import("../../storage/class-results.js").Result & {cards: string}} LinkedResult `cards` is their id. */

/** Any other mark is the number of misses. */
export const Mark = { FIRST_TRY: "0", KNOWN_EARLIER: "4", NOT_IN_HOMEWORK: "5" };

const VERSION = 1;
const MARKS_IN_A_BYTE = 3;
const KINDS_OF_MARK = 6;
const HEAD_BYTES = 10;

/** @param {number} id */
const spellId = (id) => id.toString(16).padStart(8, "0");

/**
 * Returns the id of a deck's code or a theme's name. Cards that can be edited also give their keys.
 * @param {string} source
 * @param {string[]} [keys]
 */
export function cardsId(source, keys = []) {
  return spellId(crc32(new TextEncoder().encode([source, ...keys].join(" "))));
}

/** @param {string} marks */
function pack(marks) {
  const bytes = [];
  for (let start = 0; start < marks.length; start += MARKS_IN_A_BYTE) {
    bytes.push(parseInt(marks.slice(start, start + MARKS_IN_A_BYTE).padEnd(MARKS_IN_A_BYTE, "0"), KINDS_OF_MARK));
  }
  return bytes;
}

/** @param {number[]} bytes */
const unpack = (bytes) => bytes.map((byte) => byte.toString(KINDS_OF_MARK).padStart(MARKS_IN_A_BYTE, "0")).join("");

/**
 * Returns the fragment, without its "#".
 * @param {LinkedResult} result
 */
export function writeResult({ cards, at, marks, name }) {
  const head = [...bytesOf(parseInt(cards, 16), 4), ...bytesOf(at, 4), ...bytesOf(marks.length, 2)];
  return `r${VERSION}${writeCode([...head, ...pack(marks), ...new TextEncoder().encode(name)])}`;
}

/**
 * Returns the result in a fragment, or null if it is damaged or of another version.
 * @param {string} fragment
 * @returns {LinkedResult | null}
 */
export function readResult(fragment) {
  if (!fragment.startsWith(`r${VERSION}`)) return null;
  const bytes = readCode(fragment.slice(2));
  if (!bytes) return null;
  const count = Number(numberIn(bytes.slice(8, HEAD_BYTES)));
  const nameStart = HEAD_BYTES + Math.ceil(count / MARKS_IN_A_BYTE);
  if (!count || nameStart > bytes.length) return null;
  return {
    cards: spellId(Number(numberIn(bytes.slice(0, 4)))),
    at: Number(numberIn(bytes.slice(4, 8))),
    marks: unpack(bytes.slice(HEAD_BYTES, nameStart)).slice(0, count),
    name: new TextDecoder().decode(Uint8Array.from(bytes.slice(nameStart))),
  };
}
