// @ts-check
// The script of the game as one file. Another game is drawn in place, since a file that was opened from a
// chat app often cannot be loaded again.

import { Board } from "../board/board.js";
import { drawBoard, drawSettings } from "../board/redraw.js";
import { ChildSession, namesBoard } from "../child/toy/session.js";
import { showPhotos } from "../photos/canvases.js";
import { playOnCards } from "../photos/recordings.js";
import { LmsProgress } from "../practice/lms/lms-progress.js";
import { Scorm } from "../practice/lms/scorm.js";
import { readRound } from "../practice/rounds/round.js";
import { PracticeSession } from "../practice/rounds/session.js";
import { pairsEngine } from "../rules/pairs/on-device.js";
import { readSettings } from "../rules/pairs/settings.js";
import { allIn, elementById, targetWithin } from "../shared/elements.js";
import { queryIn } from "../shared/game-key.js";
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
  const system = scorm ? Scorm.connect() : null;
  const lms = system && new LmsProgress(system, cards.families.flat());
  const own = readSettings(query, kit);
  /** @type {Engine} */
  let engine;

  /** @type {AnswerPost} */
  function answerPost(fields, seen) {
    const answer = engine.answer(fields, seen);
    if (answer && engine.game.setup.round) lms?.noteMove(engine.latestState);
    return answer ?? `${engine.draw.trouble("changed", `?${engine.game.query()}`)}`;
  }

  const board = new Board(form, new Device(async () => answerPost));
  const practice = new PracticeSession(board, drawForPractice, lms);
  const child = new ChildSession(board, drawForChild, { isDeviceOnly: true });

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
    const { appearance, round } = engine.game.setup;
    document.body.className = appearance.child ? "child" : "game-page";
    elementById("child").hidden = Boolean(cards.teaches || cards.wordy || round);
  }

  /** @param {string} chosen */
  async function drawForChild(chosen) {
    draw(chosen);
    writeEntry({ query: chosen });
    return true;
  }

  /** @param {string} chosen */
  async function drawForPractice(chosen) {
    draw(chosen);
    return true;
  }

  /**
   * @param {string} chosen
   * @param {boolean} [afresh]
   */
  function open(chosen, afresh = false) {
    board.close();
    draw(chosen);
    writeEntry({ query: chosen });
    if (engine.game.setup.round) {
      practice.begin({ isDeviceOnly: true });
      return;
    }
    practice.end();
    if (engine.game.setup.appearance.child) {
      child.go(namesBoard(chosen) ? queryIn(form.dataset.key ?? "") : child.ownBoard(), afresh);
      return;
    }
    board.open({ afresh, isDeviceOnly: true });
  }

  /**
   * @param {Event} event
   * @param {string} chosen
   * @param {boolean} afresh
   */
  function goTo(event, chosen, afresh) {
    event.preventDefault();
    open(chosen, afresh);
    board.focusStart();
  }

  addEventListener("click", (event) => {
    /** @type {HTMLAnchorElement | null} */
    const link = targetWithin(event, "a[href]:not(#whatsapp)");
    // In an LMS, the browser's saved game may be another pupil's.
    if (link && !event.defaultPrevented) goTo(event, link.search, link.matches("[data-new]") || Boolean(lms));
  });
  elementById("settings").addEventListener("submit", (event) => {
    const fields = [...new FormData(/** @type {HTMLFormElement} */ (event.target))];
    goTo(event, String(new URLSearchParams(fields.map(([name, value]) => [name, String(value)]))), true);
  });

  if (cards.photos) showPhotos(form, cards.photos);
  if (cards.sounds) playOnCards(form, cards);
  if (cards.title) document.title = `${cards.title} · ${document.title}`;
  allIn(document, ".side")[0].hidden = false;
  open(lms ? query : (readEntry().query ?? query));
}

if ("htmx" in window) start();
