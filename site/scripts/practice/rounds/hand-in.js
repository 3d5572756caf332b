// @ts-check
// The text for the teacher: with the pupil's name, the date and the result's link, for WhatsApp or the clipboard.

import { printable } from "../../engine/links.js";
import { announceNextLabel, copy } from "../../shared/clipboard.js";
import { elementById } from "../../shared/elements.js";
import { formatMoment } from "../../shared/formats.js";
import { isPhotoDeck } from "../../shared/photo-code.js";
import { fillSlots } from "../../shared/slots.js";
import { readEntry, writeEntry } from "../../storage/entry.js";
import { Mark, cardsId, writeResult } from "../results/link.js";
import { Stage, marksIn } from "./round.js";

/**
 * Returns the cards' id and a mark for each pair of the teacher's list, as play/views/practice.py does.
 * @param {Record<string, string | undefined>} round The data of `#result-link`.
 */
export function resultOf({ deck = "", theme = "", keys = "", places = "", code = "" }) {
  const inRound = marksIn(code);
  const marks = places.split(" ").map((place) => {
    const mark = inRound[Number(place)];
    if (!mark) return Mark.NOT_IN_HOMEWORK;
    return mark.stage === Stage.NOT_DUE ? Mark.KNOWN_EARLIER : mark.misses;
  });
  const isPinnedByCode = deck && !isPhotoDeck(deck);
  return { cards: isPinnedByCode ? cardsId(deck) : cardsId(deck || theme, keys.split(" ")), marks: marks.join("") };
}

/**
 * Returns the time at which this page first showed the result. A reload must not make a later result of it.
 * @param {string} result It tells one pupil's round from another.
 * @param {number} endedAt
 * @returns {number}
 */
function steadyTime(result, endedAt) {
  const { finishedAt, finishedRound } = readEntry();
  if (finishedAt && finishedRound === result) return finishedAt;
  writeEntry({ finishedAt: endedAt, finishedRound: result });
  return endedAt;
}

/**
 * Enter would submit the form that serves without script, and so leave the page.
 * @param {KeyboardEvent} event
 */
function goOnAtEnter(event) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  elementById("whatsapp").focus();
}

/**
 * @param {object} round
 * @param {string} round.pupil Her name, or "" for a guest, who must type one before she can send.
 * @param {number} round.endedAt The Unix time in milliseconds.
 * @param {(name: string) => void} round.sent It is called when she has sent or copied the text.
 */
export function wireHandIn({ pupil, endedAt, sent }) {
  if (!document.getElementById("handing-in")) return;
  const field = /** @type {HTMLInputElement} */ (elementById("pupil-name"));
  const whatsapp = /** @type {HTMLAnchorElement} */ (elementById("whatsapp"));
  const [text, copyButton, nameNeeded] = ["hand-in", "copy-hand-in", "name-needed"].map(elementById);
  const link = document.getElementById("result-link"); // A site may leave the page of results out.
  const finishedAt = steadyTime(`${pupil} ${link?.dataset.code}`, endedAt);
  const typedName = () => printable(field.value);

  function sign() {
    const name = typedName();
    fillSlots(text, {
      name,
      date: formatMoment(finishedAt, { day: "numeric", month: "long", year: "numeric" }),
      result: link ? writeResult({ ...resultOf(link.dataset), at: Math.floor(finishedAt / 1000), name }) : "",
    });
    whatsapp.href = `https://wa.me/?text=${encodeURIComponent(text.textContent ?? "")}`;
    if (!name) return;
    nameNeeded.hidden = true;
    field.removeAttribute("aria-invalid");
  }

  /** Says whether there is a name, and asks for one if not. */
  function requireName() {
    sign();
    if (typedName()) return true;
    nameNeeded.hidden = false;
    field.setAttribute("aria-invalid", "true");
    field.focus();
    return false;
  }

  async function copyText() {
    if (!requireName()) return;
    const selectable = { value: text.textContent, focus() {}, select: () => getSelection()?.selectAllChildren(text) };
    announceNextLabel(copyButton);
    if (!(await copy(selectable))) return;
    copyButton.textContent = copyButton.dataset.done ?? "";
    sent(typedName());
  }

  // This is called for each drawing of the board, and must not undo what she has typed since the last.
  if (pupil && field.dataset.pupil !== pupil) field.value = pupil;
  field.dataset.pupil = pupil;
  sign();
  field.oninput = sign;
  field.addEventListener("keydown", goOnAtEnter);
  whatsapp.onclick = (event) => {
    if (requireName()) sent(typedName());
    else event.preventDefault();
  };
  copyButton.onclick = copyText;
}
