// @ts-check
// Writes CSV in which users' text stays text, as pages/views/spreadsheet.py does.

/** Without this, Excel reads UTF-8 as the computer's own code page. */
const BYTE_ORDER_MARK = "\ufeff";

/** A spreadsheet that expects the other separator starts a cell after one, quoted or not. */
const FORMULA = /(^|[,;])(?=[\s"]*[-=+@＝＋－＠])/g;
const NUMBER_LIKE = /^(?=.*\p{Nd})[\p{L}\p{N}_\s.,:/()%$€£+-]*$/u;
const TRUTH_VALUES = ["true", "false", "benar", "salah"];

/**
 * Puts an apostrophe before what would be a formula, a number, a date, a truth value or an error.
 * @param {string} text
 * @param {string[]} wordsOfNumbers Those that a spreadsheet reads as a part of a number or a date.
 */
export function asText(text, wordsOfNumbers) {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  const isNumber = NUMBER_LIKE.test(text) && words.every((word) => wordsOfNumbers.includes(word));
  const isConstant = text.startsWith("#") || TRUTH_VALUES.includes(text.toLowerCase());
  return (isNumber || isConstant ? `'${text}` : text).replace(FORMULA, "$1'");
}

/**
 * @param {(string | number)[][]} rows
 * @param {string} separator
 */
export function csvOf(rows, separator) {
  /** @param {string | number} value */
  const cellOf = (value) => (/[",;\r\n]/.test(`${value}`) ? `"${`${value}`.replaceAll('"', '""')}"` : value);
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(cellOf).join(separator)}\r\n`).join("");
}
