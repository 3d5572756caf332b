// @ts-check
// The notes above the board that speak of a saved game.

import { allIn, elementById } from "../shared/elements.js";
import { queryIn, queryWithout } from "../shared/game-key.js";

/** @import { GameRecord } from "../storage/game-slots.js" */
/** @import { SavedGame } from "../state/saved-game.js" */

/**
 * Returns the query of another game like the page's: not its deal again, if that is the day's or a challenge's.
 * A practice stays where it is in its round, so that the pupil does not leave her homework.
 * @param {HTMLElement} form
 */
function nextQuery({ dataset: { key = "", oneOff = "" } }) {
  const leftBehind = oneOff.split(" ").filter((name) => name !== "practice");
  return queryWithout(queryIn(key), leftBehind);
}

/**
 * Shows a copy of a template with its link leading to a query. Returns null where the page has no such template.
 * @param {HTMLElement} form
 * @param {string} id
 * @param {string} query
 */
function showNote(form, id, query) {
  const template = /** @type {HTMLTemplateElement | null} */ (elementById(id));
  const note = /** @type {HTMLElement | undefined} */ (template?.content.firstElementChild?.cloneNode(true));
  if (!note) return null;
  form.prepend(note);
  for (const link of note.getElementsByTagName("a")) link.search = query;
  return note;
}

/**
 * @param {HTMLElement} form
 * @param {SavedGame} saved
 * @param {GameRecord} game
 */
function offer(form, saved, game) {
  const note = showNote(form, "offer-note", queryIn(game.key));
  note?.querySelector("a")?.addEventListener("click", () => saved.takeUp(game));
  note?.querySelector("button")?.addEventListener("click", () => {
    saved.decline(game);
    note.remove();
    allIn(form, "button[tabindex='0'], button[hx-post]")[0]?.focus({ preventScroll: true });
  });
}

/**
 * Says that an earlier game goes on, or offers one.
 * @param {HTMLElement} form
 * @param {SavedGame} saved
 */
export function showNotes(form, saved) {
  // In a practice, each of these notes would lead away from the homework.
  if (saved.found?.finished || saved.player !== undefined) return;
  if (saved.arrival === "taken up") {
    showNote(form, "resumed-note", nextQuery(form));
    return;
  }
  const other = saved.findOther();
  if (other) offer(form, saved, other);
}

/**
 * Takes the notes away once there is a result, since they would seem to speak of it.
 * @param {HTMLElement} form
 */
export function clearNotesAboveResult(form) {
  if (!form.querySelector("#result:not(:empty), [data-winner], .run-out")) return;
  for (const note of allIn(form, ".saved:not(#way-back)")) note.remove();
}

/**
 * Offers a new game in the place of a saved one that cannot be fetched.
 * @param {HTMLElement} form
 * @param {boolean} isUnreachable
 */
export function drawUnreachable(form, isUnreachable) {
  const note = form.querySelector("#unreachable");
  if (!isUnreachable) note?.remove();
  else if (!note) showNote(form, "unreachable-note", nextQuery(form));
}
