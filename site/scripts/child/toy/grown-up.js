// @ts-check
// The grown-up's corner, which opens only for a press that is held, and the buttons in its panel.

import { Alarm } from "../../shared/alarm.js";
import { announceNextLabel } from "../../shared/clipboard.js";
import { allIn, targetWithin } from "../../shared/elements.js";
import { isPalm } from "./touches.js";

/** @import { KeptAlbum } from "./kept-album.js" */

/** The ring in css/child/_grown-up.css grows for as many milliseconds. */
const HOLD = 1500;
const LOCK = "#grown-up > summary";

const corner = () => /** @type {HTMLDetailsElement} */ (document.getElementById("grown-up"));

/** @param {HTMLElement} form */
function watchLock(form) {
  const hold = new Alarm(() => {
    corner().open = true;
    corner().firstElementChild?.classList.remove("held");
  });
  let pressCloses = false;

  function letGo() {
    if (hold.isRunning) corner().firstElementChild?.classList.replace("held", "let-go");
    hold.reset();
  }

  form.addEventListener("pointerdown", (event) => {
    letGo(); // A second finger means that a hand is lying on the screen.
    const lock = targetWithin(event, LOCK);
    pressCloses = Boolean(lock) && corner().open;
    if (!lock || pressCloses || !event.isPrimary || isPalm(event.width, event.height)) return;
    lock.className = "held";
    hold.start(HOLD);
  });
  for (const end of ["pointerup", "pointercancel"]) addEventListener(end, letGo);

  form.addEventListener("click", (click) => {
    // A key or a screen reader makes a click with no count, and neither can hold.
    if (targetWithin(click, LOCK) && click.detail > 0 && !pressCloses) click.preventDefault();
  });
}

/**
 * The button that clears the album also brings it back, until the next board.
 * @param {HTMLElement} form
 * @param {KeptAlbum} kept
 */
function watchClearing(form, kept) {
  /** @type {string[] | null} */
  let cleared = null;
  form.addEventListener("opened", () => (cleared = null));
  form.addEventListener("click", (click) => {
    const button = targetWithin(click, "#clear-album");
    if (!button || click.detail > 1) return;
    const { stickers } = kept.album;
    kept.change({ stickers: cleared ? [...cleared, ...stickers] : [] });
    cleared = cleared ? null : stickers;
    announceNextLabel(button);
    [button.textContent, button.dataset.next] = [button.dataset.next ?? "", button.textContent ?? ""];
    form.dispatchEvent(new Event("album-changed"));
  });
}

/**
 * @param {HTMLElement} form
 * @param {KeptAlbum} kept
 */
function watchPhotoNames(form, kept) {
  function draw() {
    for (const button of allIn(form, "#photo-names")) {
      button.hidden = !("private" in form.dataset);
      button.setAttribute("aria-pressed", String(kept.album.speaksPhotos));
    }
  }
  form.addEventListener("opened", draw);
  form.addEventListener("click", (click) => {
    if (!targetWithin(click, "#photo-names")) return;
    kept.change({ speaksPhotos: !kept.album.speaksPhotos });
    draw();
  });
}

/** @param {KeyboardEvent} event */
function closeOnEscape({ key }) {
  const [open] = /** @type {HTMLDetailsElement[]} */ (allIn(document, "#album[open], #grown-up[open]"));
  if (key !== "Escape" || !open) return;
  open.open = false;
  open.querySelector("summary")?.focus();
}

/**
 * @param {HTMLElement} form
 * @param {KeptAlbum} kept
 */
export function watchGrownUp(form, kept) {
  watchLock(form);
  watchClearing(form, kept);
  watchPhotoNames(form, kept);
  addEventListener("keydown", closeOnEscape);
}
