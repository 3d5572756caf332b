// @ts-check

import { readAlbum, writeAlbum } from "../../storage/album.js";

/** @import { Album } from "../../storage/album.js" */

/** The stored album. Where storage is full or blocked, it still lasts for as long as the page does. */
export class KeptAlbum {
  /** @type {Album | null} */
  #unsaved = null;

  get album() {
    return this.#unsaved ?? readAlbum();
  }

  /** @param {Partial<Album>} changes */
  change(changes) {
    const album = { ...this.album, ...changes };
    this.#unsaved = writeAlbum(album) ? null : album;
  }
}
