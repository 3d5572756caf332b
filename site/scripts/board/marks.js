// @ts-check
// Reads what the board on show says of itself. docs/adding-a-game.md lists the marks.

import { allIn } from "../shared/elements.js";

/** @import { Marks } from "../state/marks.js" */
/** @import { Seen } from "../storage/game-slots.js" */

/** @param {string | undefined} text */
const numberOrNull = (text) => (text === undefined ? null : Number(text));

/**
 * A lock counts from the answer that brought it. Later answers may leave its button alone, so the mark is taken off.
 * @param {HTMLElement} form
 */
function takeButtonLocks(form) {
  const locks = new Map();
  for (const button of allIn(form, "button[data-lock]")) {
    locks.set(button, Number(button.dataset.lock));
    delete button.dataset.lock;
  }
  return locks;
}

/**
 * @param {HTMLElement} form
 * @returns {Seen}
 */
function facesOnShow(form) {
  /** @type {Seen} */
  const faces = {};
  for (const card of /** @type {HTMLButtonElement[]} */ (allIn(form, "[name=card][data-face]"))) {
    faces[card.value] = [card.dataset.face ?? "", Number("second" in card.dataset)];
  }
  return faces;
}

/**
 * The mark tells of the page's own deal. A saved game that takes its place has another, so the mark is taken off.
 * @param {HTMLElement} form
 * @returns {Seen | null}
 */
function takeDeal(form) {
  const [holder] = allIn(form, "[data-dealt]");
  if (!holder) return null;
  const dealt = JSON.parse(holder.dataset.dealt ?? "");
  delete holder.dataset.dealt;
  return { ...dealt };
}

/**
 * @param {HTMLElement} form
 * @returns {Marks}
 */
export function readMarks(form) {
  const field = /** @type {HTMLInputElement} */ (form.querySelector("#token"));
  const [status] = allIn(form, "#status");
  const marks = { ...field.dataset, ...status?.dataset };
  return {
    token: field.value,
    elapsed: Number(marks.ms ?? 0),
    running: "running" in marks,
    unfinished: "unfinished" in marks,
    tapsLeft: numberOrNull(marks.left),
    holdsTaps: "hold" in marks,
    lockedFor: Number(marks.lock ?? 0),
    buttonLocks: takeButtonLocks(form),
    stepAfter: numberOrNull(marks.auto),
    toolState: "rules" in form.dataset ? (marks.seen ?? "") : null,
    faces: facesOnShow(form),
    dealt: takeDeal(form),
  };
}
