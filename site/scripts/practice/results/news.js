// @ts-check
// Tells the teacher what became of the text that she gave, and of what she deleted.

import { elementById } from "../../shared/elements.js";
import { stamp } from "../../shared/slots.js";

/** @import { DamagedLink } from "./messages.js" */

/** @param {HTMLElement[]} notices */
export function showNews(...notices) {
  elementById("news").replaceChildren(...notices);
  elementById("news").scrollIntoView({ block: "nearest" });
}

/** @param {DamagedLink[]} damaged */
function damageNotice(damaged) {
  const notice = stamp("news-damaged", { count: damaged.length });
  notice.dataset.count = damaged.length;
  for (const link of damaged) {
    const item = stamp("damaged-link", { ...link, line: String(link.line) });
    item.querySelector(".named").hidden = !link.name;
    notice.querySelector("ul").append(item);
  }
  return notice;
}

/**
 * @param {object} outcome
 * @param {{name: string}[]} outcome.results All that the text held.
 * @param {number} outcome.fresh How many of them were new.
 * @param {DamagedLink[]} outcome.damaged
 * @param {boolean} outcome.foundWords Whether some homework has got its words.
 * @param {boolean} outcome.otherDeck Whether the text links to cards that are not those of the homework on show.
 */
export function tellOfReading({ results, fresh, damaged, foundWords, otherDeck }) {
  const notices = [];
  const repeated = results.length - fresh;
  // A teacher who taps one link after another sees whose each one was.
  const who = results.length === 1 && results[0].name ? `(${results[0].name})` : "";
  if (fresh) notices.push(stamp("news-added", { count: fresh, who }));
  if (repeated) notices.push(stamp("news-repeated", { count: repeated, who }));
  if (damaged.length) notices.push(damageNotice(damaged));
  if (!notices.length && foundWords) notices.push(stamp("news-words"));
  if (!notices.length) notices.push(stamp(otherDeck ? "news-other-cards" : "news-no-links"));
  showNews(...notices);
}

/**
 * @param {string} what The pupil's name or the homework's title.
 * @param {() => void} undo
 */
export function tellOfDeletion(what, undo) {
  const notice = stamp("news-deleted", { what });
  const button = notice.querySelector("button");
  button.addEventListener("click", (/** @type {MouseEvent} */ { detail: taps }) => {
    if (taps <= 1) undo();
  });
  showNews(notice);
  button.focus();
}
