// The script of every game's page. The asset step joins it and its modules into one file.

import { Board } from "./board/board.js";

const form = document.getElementById("game");

/** Loads the module that a part names in data-script, and hands the part to it. */
function enhanceParts() {
  for (const part of form.querySelectorAll("[data-script]")) {
    import(part.dataset.script).then(
      (module) => module.default(part),
      () => {}, // such a part works without it
    );
  }
}

// Where htmx cannot run, or has not arrived, the plain form plays on.
if (window.htmx) {
  new Board(form);
  enhanceParts();
  form.addEventListener("shown", enhanceParts);
}
