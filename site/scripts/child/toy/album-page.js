// @ts-check
// Chooses the sticker that a board earns, and draws the album. The page holds every sticker in a template.

import { allIn, elementById } from "../../shared/elements.js";

/** @import { KeptAlbum } from "./kept-album.js" */

/**
 * Returns the stickers that some templates hold.
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function stickersIn(selector) {
  const templates = /** @type {HTMLTemplateElement[]} */ (allIn(document, selector));
  return templates.flatMap((template) => allIn(template.content, "[data-sticker]"));
}

/** @param {HTMLElement} sticker */
const keyOf = (sticker) => sticker.dataset.key ?? "";

/** Returns the stickers of the pairs that she has found on this board. */
function foundStickers() {
  const found = allIn(document, "#shelf [data-pair]").map((place) => place.dataset.pair);
  return stickersIn("#own-stickers").filter((sticker) => found.includes(sticker.dataset.sticker));
}

function loadFonts() {
  const [template] = /** @type {HTMLTemplateElement[]} */ (allIn(document, "#all-stickers"));
  if (template) document.head.append(...allIn(template.content, "link"));
}

export class AlbumPage {
  #kept;

  /**
   * @param {HTMLElement} form
   * @param {KeptAlbum} kept
   */
  constructor(form, kept) {
    this.#kept = kept;
    for (const change of ["opened", "album-changed"]) form.addEventListener(change, () => this.#draw());
    form.addEventListener("toggle", loadFonts, { capture: true });
    addEventListener("storage", ({ key }) => key?.endsWith(":album") && this.#draw());
  }

  /** Adds a picture that she has just found, and one that she lacks if there is any. */
  addSticker() {
    const { stickers } = this.#kept.album;
    const found = foundStickers().map(keyOf);
    const lacking = found.filter((key) => !stickers.includes(key));
    const choices = lacking.length ? lacking : found;
    const prize = choices[Math.floor(Math.random() * choices.length)];
    if (prize) this.#kept.change({ stickers: [...stickers.filter((key) => key !== prize), prize] });
    this.#draw();
  }

  /** Puts this board's sticker in the celebration. The service cannot know which one she lacked. */
  showPrize() {
    const { stickers } = this.#kept.album;
    const byAge = foundStickers().sort((a, b) => stickers.indexOf(keyOf(a)) - stickers.indexOf(keyOf(b)));
    const newest = byAge.pop();
    if (newest) elementById("prize").replaceChildren(newest.cloneNode(true));
    elementById("prize").firstElementChild?.removeAttribute("data-sticker");
  }

  /** The newest sticker comes first, so that she sees it without scrolling. */
  #draw() {
    const list = document.getElementById("stickers");
    if (!list) return;
    const known = new Map(stickersIn("#all-stickers, #own-stickers").map((sticker) => [keyOf(sticker), sticker]));
    list.replaceChildren();
    for (const key of this.#kept.album.stickers) {
      const item = known.get(key)?.parentElement;
      if (item) list.prepend(item.cloneNode(true));
    }
  }
}
