// Runs before the board is drawn, also in browsers that are too old for the board's own script. Where
// another board is about to take its place, the empty one must neither show nor take a tap.

import { readEntry, readPreferences } from "../shared/store.js";
import { gameLeftHere, gameOfThisEntry } from "../state/arrival.js";
import { postPlainly } from "../board/plain-post.js";

function start(page) {
  const { classList } = document.documentElement;
  const saved = gameOfThisEntry(page.key) || gameLeftHere(page.key);
  const unscriptedForm = () => document.querySelector("#game:not(.scripted)");
  const remembered = !location.search && !readEntry().game && readPreferences()[page.key];
  if (remembered || saved || (page.check && location.search)) classList.add("resuming");
  if (remembered) return location.replace(`?${remembered}${location.hash}`);

  addEventListener("submit", (event) => {
    if (classList.contains("resuming") && event.target === unscriptedForm()) event.preventDefault();
  });

  addEventListener("load", () => {
    const form = unscriptedForm();
    if (!form) return;
    if (page.check) document.head.append(Object.assign(document.createElement("script"), { src: page.check }));
    // The board's own script has not come, so the game goes on by plain form if the service has it.
    if (!saved) classList.remove("resuming");
    else if (!saved.token.startsWith("device:")) postPlainly(form, [...["token", "nonce", "ms"].map((key) => [key, saved[key]]), ...saved.queue]);
  });
}

start(document.currentScript.dataset);
