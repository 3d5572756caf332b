// The script of the game as one file. Another game is drawn in place, since a file that was opened from a
// chat app often cannot be loaded again.

import { showPhotos } from "../photos/canvases.js";
import { playOnCards } from "../photos/recordings.js";
import { Board } from "../board/board.js";
import { follow } from "../practice/rounds/following.js";
import { readRound } from "../practice/rounds/round.js";
import { connect } from "../practice/rounds/scorm.js";
import { readEntry, writeEntry } from "../shared/store.js";
import { Engine } from "../rules/pairs/engine.js";
import { readSettings } from "../rules/pairs/settings.js";
import { drawBoard, drawSettings } from "../device/page/page.js";

const embedded = (id) => JSON.parse(document.getElementById(id).textContent);

function start() {
  const form = document.getElementById("game");
  const kit = { ...embedded("kit"), readRound };
  const { query, cards, pictures, scorm } = embedded("contents");
  const lms = scorm ? connect(cards.families.flat()) : null;
  const own = readSettings(query, kit);
  let engine;
  const board = new Board(form, async () => (fields, faces) => engine.answer(fields, faces) ?? `${engine.draw.trouble("changed", `?${engine.game.query()}`)}`);

  function play(chosen) {
    const { choices, texts, notices } = readSettings(chosen, kit);
    const settings = {
      choices: { ...choices, theme: own.choices.theme, engine: "device" },
      texts: { ...texts, deck: own.texts.deck ?? "" },
    };
    engine = new Engine({ kit, settings, cards, pictures });
    drawBoard(form, engine, notices);
    drawSettings(engine, true);
    writeEntry({ query: chosen, finishedAt: undefined });
  }

  function followPractice() {
    if (engine.game.setup.round) follow(form.querySelector("#round"), open, lms);
  }

  function open(chosen, afresh = false) {
    play(chosen);
    board.open({ afresh });
    followPractice();
  }

  function playAfresh(event, chosen) {
    event.preventDefault();
    open(chosen, true);
    scrollTo(0, 0);
    form.querySelector("[data-grid] > button, #result a").focus({ preventScroll: true });
  }

  addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not(#whatsapp)");
    if (link) playAfresh(event, link.search);
  });
  addEventListener("submit", (event) => playAfresh(event, String(new URLSearchParams(new FormData(event.target)))));

  if (cards.photos) showPhotos(form, cards.photos);
  if (cards.sounds) playOnCards(form, cards);
  if (cards.title) document.title = `${cards.title} · ${document.title}`;
  document.querySelector(".side").hidden = false;
  form.addEventListener("shown", followPractice);
  if (lms) open(lms.round ? `${query}&practice=${lms.round}` : query, true); // the browser's saved game may be another pupil's
  else open(readEntry().query ?? query);
}

if (window.htmx) start();
