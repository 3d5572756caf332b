// The parts of the editor that live in the browser: her own photos, and "My cards".

import { SetKeeper } from "./decks/keeping.js";
import { Shelf } from "./decks/shelf.js";
import { PhotoPanel } from "./photos/panel.js";

const panel = window.createImageBitmap && document.getElementById("own-photos");
const shelf = new Shelf(() => photos?.catchUp());
const photos = panel ? new PhotoPanel(panel, (deck) => shelf.photosSaved(deck)) : null;

/** Another tab may have been at work. */
function catchUp() {
  if (document.hidden) return;
  shelf.reload();
  photos?.catchUp();
}

// Following an anchor would make a new history entry, without the list that is being typed.
for (const link of document.querySelectorAll(".shortcuts a")) {
  link.onclick = (event) => {
    event.preventDefault();
    const section = document.querySelector(link.hash);
    section.focus({ preventScroll: true });
    section.scrollIntoView();
  };
}

// A site with no service has no table.
if (document.getElementById("preview")) {
  new SetKeeper((isStored) => {
    document.getElementById("deck-unsaved").hidden = isStored;
    document.getElementById("deck").classList.toggle("is-kept", isStored);
    shelf.draw();
  });
}
addEventListener("storage", () => shelf.draw());
for (const type of ["pageshow", "focus"]) addEventListener(type, catchUp);
document.addEventListener("visibilitychange", catchUp);
