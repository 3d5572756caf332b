// @ts-check
// With no signal, the album offers only the themes that are on the phone. She could not read why another does not open.

import { allIn } from "../../shared/elements.js";
import { logAndReturn } from "../../shared/log.js";
import { indexesOf } from "../../storage/offline-copy.js";

/** @returns {Promise<string[]>} */
async function keptThemes() {
  const registration = await navigator.serviceWorker?.getRegistration();
  const copies = registration ? await indexesOf(registration) : [];
  return copies.filter(({ pages }) => pages.includes(location.pathname)).flatMap(({ cards }) => cards);
}

/** @param {HTMLElement} form */
export function offerOnlyPlayableThemes(form) {
  // A page that came from the offline copy shows that the line was dead, whatever the browser says.
  let hasSignal = navigator.onLine && !("offline" in document.documentElement.dataset);

  async function draw() {
    /** @type {string[]} */
    const kept = hasSignal ? [] : await keptThemes().catch(logAndReturn("list the kept themes", []));
    const inPlay = allIn(form, "#child-marks")[0].dataset.cards;
    for (const link of allIn(form, "#album a")) {
      const theme = link.dataset.cards ?? "";
      // The signal may have come back while the list was read.
      link.hidden = !hasSignal && theme !== inPlay && !kept.includes(theme);
    }
  }

  function noteSignal() {
    hasSignal = navigator.onLine;
    draw();
  }

  form.addEventListener("opened", draw);
  addEventListener("online", noteSignal);
  addEventListener("offline", noteSignal);
}
