// @ts-check
// The script of the game as one file. Another game is drawn in place, since a file that was opened from a
// chat app often cannot be loaded again.

import { Board } from "../board/board.js";
import { drawBoard, drawSettings } from "../board/redraw.js";
import { showPhotos } from "../photos/canvases.js";
import { playOnCards } from "../photos/recordings.js";
import { follow } from "../practice/rounds/following.js";
import { readRound } from "../practice/rounds/round.js";
import { connect } from "../practice/rounds/scorm.js";
import { pairsEngine } from "../rules/pairs/on-device.js";
import { readSettings } from "../rules/pairs/settings.js";
import { allIn, elementById, targetWithin } from "../shared/elements.js";
import { readEntry, writeEntry } from "../storage/entry.js";
import { Device } from "../transport/device.js";

/** @import { Engine } from "../engine/engine.js" */
/** @import { AnswerPost } from "../transport/device.js" */

/** @param {string} id */
const embedded = (id) => JSON.parse(elementById(id).textContent ?? "");

function start() {
  const form = /** @type {HTMLFormElement} */ (elementById("game"));
  const kit = { ...embedded("kit"), readRound };
  const { query, cards, pictures, styles, scorm } = embedded("contents");
  for (const textContent of styles)
    document.head.append(Object.assign(document.createElement("style"), { textContent }));
  const lms = scorm ? connect(cards.families.flat()) : null;
  const own = readSettings(query, kit);
  /** @type {Engine} */
  let engine;

  /** @type {AnswerPost} */
  const answerPost = (fields, seen) =>
    engine.answer(fields, seen) ?? `${engine.draw.trouble("changed", `?${engine.game.query()}`)}`;
  const board = new Board(form, new Device(async () => answerPost));

  /**
   * Draws the board for some settings. The cards are always the file's own.
   * @param {string} chosen
   */
  function draw(chosen) {
    const { choices, texts, notices } = readSettings(chosen, kit);
    const settings = {
      choices: { ...choices, theme: own.choices.theme },
      texts: { ...texts, deck: own.texts.deck ?? "", pick: own.texts.pick ?? "" },
      notices,
    };
    engine = pairsEngine({ kit, settings, cards, pictures });
    drawBoard(form, engine, notices);
    drawSettings(engine, true);
    writeEntry({ query: chosen, finishedAt: undefined });
  }

  function followPractice() {
    if (engine.game.setup.round) follow(elementById("round"), open, lms);
  }

  /**
   * @param {string} chosen
   * @param {boolean} [afresh]
   */
  function open(chosen, afresh = false) {
    draw(chosen);
    board.open({ afresh, isDeviceOnly: true });
    followPractice();
  }

  /**
   * @param {Event} event
   * @param {string} chosen
   * @param {boolean} afresh
   */
  function goTo(event, chosen, afresh) {
    event.preventDefault();
    open(chosen, afresh);
    scrollTo(0, 0);
    allIn(form, '[data-grid] > [tabindex="0"], #result a')[0]?.focus({ preventScroll: true });
  }

  addEventListener("click", (event) => {
    /** @type {HTMLAnchorElement | null} */
    const link = targetWithin(event, "a[href]:not(#whatsapp)");
    // In an LMS, the browser's saved game may be another pupil's.
    if (link) goTo(event, link.search, link.matches("[data-new]") || Boolean(lms));
  });
  addEventListener("submit", (event) => {
    const fields = [...new FormData(/** @type {HTMLFormElement} */ (event.target))];
    goTo(event, String(new URLSearchParams(fields.map(([name, value]) => [name, String(value)]))), true);
  });

  if (cards.photos) showPhotos(form, cards.photos);
  if (cards.sounds) playOnCards(form, cards);
  if (cards.title) document.title = `${cards.title} · ${document.title}`;
  allIn(document, ".side")[0].hidden = false;
  form.addEventListener("shown", followPractice);
  if (lms) open(lms.round ? `${query}&practice=${lms.round}` : query, true);
  else open(readEntry().query ?? query);
}

if ("htmx" in window) start();
