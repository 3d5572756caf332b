// @ts-check
// The page of the class's results: takes in the pupils' links, and shows one homework at a time.

import { localDate } from "../shared/dates.js";
import { allIn, elementById } from "../shared/elements.js";
import { saveFile } from "../shared/files.js";
import { logError } from "../shared/log.js";
import { stamp } from "../shared/slots.js";
import { writeEntry } from "../storage/entry.js";
import { readChatFile } from "./results/chat-file.js";
import { pupilsOf } from "./results/marking.js";
import { findDeckCodes, findResults } from "./results/messages.js";
import { showNews, tellOfDeletion, tellOfReading } from "./results/news.js";
import { drawReport, nameOf, titleOf } from "./results/report.js";
import { ResultsBook } from "./results/results-book.js";
import { resultsCsv } from "./results/results-file.js";

/** @import { Homework, Result } from "../storage/class-results.js" */

const { themes, signs, csv } = JSON.parse(elementById("results-data").textContent ?? "");
const book = new ResultsBook(themes);

const messages = /** @type {HTMLTextAreaElement} */ (elementById("messages"));
const chatFile = /** @type {HTMLInputElement} */ (elementById("chat-file"));
const homeworkLink = /** @type {HTMLInputElement} */ (elementById("homework-link"));
const chooser = /** @type {HTMLSelectElement} */ (elementById("which-homework"));
const lowestFirst = /** @type {HTMLInputElement} */ (elementById("lowest-first"));

/** Another tab may put another homework first, and this one keeps to its own. */
let shownId = "";

/** It goes up with each reading and deletion, so that a slow reading does not replace the news of a later one. */
let latestChange = 0;

/** @returns {Homework | undefined} */
function shownHomework() {
  const { homeworks } = book;
  return homeworks.find(({ id }) => id === shownId) ?? homeworks[0];
}

/** @param {Homework} homework */
function optionFor(homework) {
  const text = stamp("label-homework", { title: titleOf(homework), count: pupilsOf(homework).length }).textContent;
  return new Option(text, homework.id, false, homework.id === shownId);
}

function draw() {
  const homework = shownHomework();
  shownId = homework?.id ?? "";
  elementById("report").hidden = !homework;
  elementById("first-steps").hidden = Boolean(homework);
  elementById("not-kept").hidden = book.isSaved;
  chooser.replaceChildren(...book.homeworks.map(optionFor));
  elementById("homeworks").hidden = chooser.length < 2;
  if (!homework) {
    elementById("pupils").replaceChildren();
    elementById("grid").replaceChildren();
    return;
  }
  drawReport(homework, {
    lowestFirst: lowestFirst.checked,
    removePupil: (pupil) => remove(homework, pupil.results, nameOf(pupil)),
  });
}

/**
 * @param {Homework} homework
 * @param {Result[]} results
 * @param {string} what The name for them in the message.
 */
function remove(homework, results, what) {
  latestChange += 1;
  const removed = book.remove(homework, results);
  draw();
  tellOfDeletion(what, () => {
    book.restore(removed);
    shownId = removed.id;
    showNews();
    draw();
    elementById("report-title").focus();
  });
}

/**
 * Takes the links from a text. Resolves to whether the text has served, so that nothing is lost with it.
 * @param {string} text
 */
async function read(text) {
  latestChange += 1;
  const change = latestChange;
  const { results, damaged } = findResults(text, signs);
  const fresh = book.add(results);
  if (results.length) shownId = book.homeworks[0].id;
  const foundWords = (await book.findWords(findDeckCodes(text))) > 0;
  draw();
  const otherDeck = /\b(deck|theme)=/.test(text) && shownHomework()?.cards === null;
  if (change === latestChange) tellOfReading({ results, fresh, damaged, foundWords, otherDeck });
  return (results.length > 0 || foundWords) && !damaged.length && book.isSaved;
}

/**
 * Empties the field if its text has served, unless she has pasted another meanwhile.
 * @param {HTMLTextAreaElement | HTMLInputElement} field
 */
async function readField(field) {
  const text = field.value;
  const hasServed = await read(text);
  if (hasServed && field.value === text) field.value = "";
}

async function readChosenFiles() {
  const files = [...(chatFile.files ?? [])];
  chatFile.value = ""; // This lets the same file be chosen again.
  if (!files.length) return;
  let texts;
  try {
    texts = await Promise.all(files.map(readChatFile));
  } catch (error) {
    logError("read the chat", error);
    showNews(stamp("news-unreadable"));
    return;
  }
  await read(texts.join("\n"));
}

/** A result leaves the address once it is kept, so that a reload cannot bring it back after it was deleted. */
async function readAddress() {
  const isPlaceInPage = !location.hash || document.getElementById(location.hash.slice(1));
  if (isPlaceInPage) return false;
  const address = location.href;
  const hasServed = await read(address);
  if (hasServed && location.href === address) writeEntry({}, location.pathname);
  return true;
}

/** @param {string} separator */
function saveResults(separator) {
  const homework = shownHomework();
  if (!homework) return;
  const name = [csv.name, titleOf(homework), localDate()].join("-").replace(/[^\p{L}\p{M}\p{N}]+/gu, "-");
  saveFile(new Blob([resultsCsv(homework, { ...csv, separator })], { type: "text/csv" }), `${name}.csv`);
}

/**
 * The second tap of a double tap does nothing.
 * @param {HTMLElement} button
 * @param {() => void} action
 */
function onTap(button, action) {
  button.addEventListener("click", ({ detail: taps }) => {
    if (taps <= 1) action();
  });
}

async function start() {
  onTap(elementById("read-messages"), () => readField(messages));
  onTap(elementById("print-results"), () => print());
  for (const button of allIn(document, "[data-separator]")) {
    onTap(button, () => saveResults(button.dataset.separator ?? ","));
  }
  onTap(elementById("delete-homework"), () => {
    const homework = shownHomework();
    if (homework) remove(homework, homework.results, titleOf(homework));
  });
  elementById("unknown-cards").addEventListener("submit", (event) => {
    event.preventDefault();
    readField(homeworkLink);
  });
  chatFile.addEventListener("change", readChosenFiles);
  lowestFirst.addEventListener("change", draw);
  chooser.addEventListener("change", () => {
    shownId = chooser.value;
    book.putFirst(shownId);
    draw();
  });
  addEventListener("hashchange", readAddress);
  addEventListener("storage", ({ key }) => {
    if (key === null || key.endsWith(":class-results")) draw();
  });

  elementById("no-script").hidden = true;
  elementById("inbox").hidden = false;
  if (await readAddress()) return;
  await book.findWords([]);
  draw();
}

start();
