// @ts-check
// The box and the file by which a list comes in. Each list is posted once, and is cleared once it has become rows.

import { elementById } from "../../shared/elements.js";

export class ListBox {
  #box = /** @type {HTMLTextAreaElement} */ (elementById("pairs"));
  #fileInput = /** @type {HTMLInputElement} */ (document.querySelector("#deck [name=file]"));

  /**
   * The text and the file as they were when she last asked for them to be read.
   * @type {{text: string, file: File | undefined} | null}
   */
  #askedFor = null;

  #sentText = "";

  /** The page disables the box when it finds that it is on a file host. */
  get hasService() {
    return !this.#box.disabled;
  }

  get #file() {
    return this.#fileInput.files?.[0];
  }

  noteAskedFor() {
    this.#askedFor = { text: this.#box.value, file: this.#file };
  }

  /**
   * A pasted list or a chosen file is read unasked, so her own press may find that under way or done.
   * Posting it again would start a slow upload afresh, or take a remark away before she has read it.
   * @param {{isBeingRead: boolean}} request
   */
  hasNothingNew({ isBeingRead }) {
    if (!this.#askedFor) return false;
    if (isBeingRead) return this.#box.value === this.#askedFor.text && this.#file === this.#askedFor.file;
    return this.#box.value === "" && !this.#file && document.querySelector("#report, #refusal") !== null;
  }

  /**
   * Adds the file to a post that reads the list, and says whether there is one.
   * @param {FormData} body
   */
  sendWith(body) {
    this.#sentText = this.#box.value;
    if (this.#file) body.append("file", this.#file);
    return Boolean(this.#file);
  }

  /** @param {{hadFile: boolean}} request */
  clearWhatWasTaken({ hadFile }) {
    if (hadFile) this.#fileInput.value = "";
    if ("taken" in elementById("ways-in").dataset && this.#box.value === this.#sentText) this.#box.value = "";
  }
}
