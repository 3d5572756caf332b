// @ts-check
// Matches a search of the gallery, as `is_found` in pages/views/gallery.py does.

/**
 * Says whether a theme's words hold every word that was typed. People type no accents, vowel marks or hamza.
 * @param {string} words
 * @param {string} asked
 */
export function isFound(words, asked) {
  const folded = asked
    .normalize("NFD")
    .replace(/\p{Mn}/gu, "")
    .toLowerCase();
  return folded.split(/\s+/).every((word) => words.includes(word));
}
