// @ts-check
// What the child's view keeps: her stickers, her level and a grown-up's choice. docs/reference/formats.md describes the format.

import { storedFormat } from "./format.js";

/**
 * @typedef {object} Album
 * @property {string[]} stickers The key of each pair that she has collected, the oldest first.
 * @property {string} level The size of her board. It is empty until she has outgrown the first.
 * @property {boolean} speaksPhotos Whether a grown-up lets this browser speak the names on photos.
 */

/**
 * Returns a stored album without what is damaged. A backup may hold anything.
 * @param {any} stored
 * @returns {Album}
 */
export function openAlbum({ stickers, level, speaksPhotos }) {
  const keys = Array.isArray(stickers) ? stickers.filter((key) => typeof key === "string") : [];
  return {
    stickers: [...new Set(keys)],
    level: typeof level === "string" && /^\dx\d$/.test(level) ? level : "",
    speaksPhotos: speaksPhotos === true,
  };
}

/** @param {string} level */
function cardsOn(level) {
  const [columns, rows = 0] = level.split("x").map(Number);
  return columns * rows;
}

/**
 * @param {string} one
 * @param {string} other
 */
export const higherLevel = (one, other) => (cardsOn(other) > cardsOn(one) ? other : one);

/**
 * Adds another browser's album to this one's. Leave to speak names was given for that browser's voices, and stays there.
 * @param {Album} own
 * @param {Album} other
 * @returns {Album}
 */
export function joinAlbums(own, other) {
  return {
    stickers: [...new Set([...other.stickers, ...own.stickers])],
    level: higherLevel(own.level, other.level),
    speaksPhotos: own.speaksPhotos,
  };
}

const album = storedFormat("pairs-site:album", 1, openAlbum);

export const loadAlbum = album.load;
export const readAlbum = album.read;
export const writeAlbum = album.write;
