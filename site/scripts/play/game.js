// The script of every game's page.

import { keepToRelease } from "../transport/release.js";
import { slotsUnder } from "../shared/store.js";
import { Board } from "../board/board.js";

const form = document.getElementById("game");

/** Loads the module that a part names in data-script, and hands the part to it. */
function enhanceParts() {
  for (const part of form.querySelectorAll("[data-script]")) {
    if (part.dataset.ifKept && !slotsUnder(part.dataset.ifKept).length) continue;
    import(part.dataset.script).then(
      (module) => module.default(part),
      () => {}, // such a part works without it
    );
  }
}

function start() {
  keepToRelease(form);
  // A file host, or the cache, answers any query with the plain page.
  const undrawn = Boolean(location.search && document.querySelector("script[data-check]"));
  const board = new Board(form, async (attempt) => {
    const device = await import(`${form.dataset.device}#${attempt}`); // a browser remembers a failed address
    return device.default({ form, board, undrawn, attempt });
  });
  if (!undrawn) board.open();
  enhanceParts();
  form.addEventListener("shown", enhanceParts);

  if (!form.dataset.device) return;
  const prepare = () => board.standIn.prepare().catch(() => {});
  if (undrawn || board.standIn.active) prepare();
  else addEventListener("load", () => (window.requestIdleCallback ?? setTimeout)(prepare, { timeout: 1000 }));
}

// Where htmx cannot run, or has not arrived, the plain form plays on.
if (window.htmx) start();
