// @ts-check
// Says how wide a word is in the fonts of the cards. pages/views/text_width.py is its twin, and explains the table.

/**
 * @typedef {object} Widths Every width is in thousandths of an em.
 * @property {Record<string, number>} plain
 * @property {Record<string, number[]>} joined
 * @property {Record<string, number>} stacked
 */

const PANGKON = "꧀";
const JOINED_EMOJI = /\u200d[\u2190-\u2bff\u{1f000}-\u{1faff}]|\p{Emoji_Modifier}/gu;
const FLAG = /(\p{Regional_Indicator})\p{Regional_Indicator}+/gu;
const TAKES_NO_ROOM = /[\p{Mn}\p{Me}\p{Cf}]/u;
const [SMALL_LETTER, CAPITAL, SYMBOL] = [700, 850, 1300];
const FIRST_SYMBOL = "\u2190";

/** @param {string} letter */
function guessedWidth(letter) {
  if (letter >= FIRST_SYMBOL) return SYMBOL;
  return /\p{Lu}/u.test(letter) ? CAPITAL : SMALL_LETTER;
}

/**
 * @param {string} before
 * @param {string} letter
 * @param {string} after
 * @param {Widths["joined"]} joined
 */
function joinedWidth(before, letter, after, joined) {
  const joinsOnwards = (/** @type {string} */ each) => joined[each]?.length > 2;
  let form = 0;
  if (joinsOnwards(before)) form += 1;
  if (joinsOnwards(letter) && after in joined) form += 2;
  return joined[letter][form];
}

/**
 * @param {string} word
 * @param {Widths} widths
 */
export function wordWidth(word, { plain, joined, stacked }) {
  const drawn = word.replace(JOINED_EMOJI, "").replace(FLAG, "$1");
  const letters = [...drawn].filter((letter) => letter in plain || !TAKES_NO_ROOM.test(letter));
  let width = 0;
  for (const [at, letter] of letters.entries()) {
    const [before = "", after = ""] = [letters[at - 1], letters[at + 1]];
    if (letter in joined) width += joinedWidth(before, letter, after, joined);
    else if (before === PANGKON && letter in stacked) width += stacked[letter];
    else width += plain[letter] ?? guessedWidth(letter);
  }
  return width;
}
