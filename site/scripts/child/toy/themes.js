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
  async function draw() {
    const hasSignal = navigator.onLine && !("offline" in document.documentElement.dataset);
    const kept = hasSignal ? null : await keptThemes().catch(logAndReturn("list the kept themes", []));
    const inPlay = allIn(form, "#child-marks")[0].dataset.cards;
    for (const link of allIn(form, "#album a")) {
      const theme = link.dataset.cards ?? "";
      link.hidden = kept !== null && theme !== inPlay && !kept.includes(theme);
    }
  }
  form.addEventListener("opened", draw);
  addEventListener("online", draw);
  addEventListener("offline", draw);
}
