// @ts-check
// Matches a search of the gallery, as `is_found` in pages/views/gallery.py does.

/**
 * A number must match whole and a short word must begin one, or "1" would find 1/2, and "TK" MTK.
 * @param {string} words
 * @param {string} word
 */
function holds(words, word) {
  if (/^\d+$/.test(word)) return words.split(/[^\d/]+/).includes(word);
  if (word.length <= 2) return ` ${words}`.includes(` ${word}`);
  return words.includes(word);
}

/**
 * Says whether a theme's words hold every word that was typed. People type no accents, vowel marks, hamza or apostrophes.
 * @param {string} words
 * @param {string} asked
 */
export function isFound(words, asked) {
  const folded = asked
    .normalize("NFD")
    .replace(/\p{Mn}/gu, "")
    .replace(/['‘’]/g, "")
    .toLowerCase();
  return folded.split(/[\s-]+/).every((word) => holds(words, word));
}
