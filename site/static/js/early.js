// Runs before the board is drawn. Where a saved game is about to come back, the empty board must neither
// show nor take a tap.

import { gameLeftHere, gameOfThisEntry } from "./board/arrival.js";
import { postPlainly } from "./board/plain-post.js";

function coverTheBoard(saved) {
  document.documentElement.classList.add("resuming");
  const unscriptedForm = () => document.querySelector("#game:not(.scripted)");
  addEventListener("submit", (event) => {
    if (event.target === unscriptedForm()) event.preventDefault();
  });
  // If the board's own script does not arrive, the game goes on by plain form.
  addEventListener("load", () => {
    const form = unscriptedForm();
    const fields = ["token", "nonce", "ms"].map((name) => [name, saved[name]]);
    if (form) postPlainly(form, [...fields, ...saved.queue]);
  });
}

function start({ key }) {
  const saved = gameOfThisEntry(key) || gameLeftHere(key);
  if (saved) coverTheBoard(saved);
}

start(document.currentScript.dataset);
