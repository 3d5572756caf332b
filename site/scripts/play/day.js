// The page of the day's game: pins its date, shows the streak, and shares the result.

import { copy } from "../shared/clipboard.js";
import { fillSlots } from "../shared/slots.js";
import { readEntry, writeEntry } from "../shared/store.js";
import { localDate } from "./history/dates.js";
import { enterFinish, readHistory } from "./history/history.js";
import { drawStreak } from "./history/streak.js";

const form = document.getElementById("game");
const byId = (id) => document.getElementById(id);
const { day, waiting } = byId("day-heading").dataset;

/** Until the first flip the address says "today", and so a reload or a bookmark follows the calendar. */
function followTodayUntilPlayed() {
  const openedOn = localDate();
  const dated = form.getAttribute("action");
  let pinned = false;
  function pin() {
    if (!pinned) writeEntry({}, dated);
    pinned = true;
  }
  const catchUp = () => pinned || document.hidden || localDate() === openedOn || location.reload();

  writeEntry({}, dated.replace(`day=${day}`, "day=today"));
  for (const type of ["press", "shown"]) form.addEventListener(type, pin);
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("pageshow", catchUp);
}

function draw() {
  enterFinish();
  if (!byId("day")) return; // a projector shows only the board
  const kept = readHistory();
  const first = kept.days.find((each) => each.day === day);
  const isReplay = Boolean(first) && first.id !== readEntry().game;
  const streak = drawStreak(kept);
  const news = byId("day-news");
  if (news) fillSlots(news, { streak }).querySelector("b").hidden = !streak;
  if (news && !first) byId("streak").hidden = true; // storage is blocked, and "not played" would be untrue
  fillSlots(byId("day-replay"), { moves: first?.moves }).hidden = !isReplay;
  byId("day-today").hidden = day >= localDate();
  const text = byId("day-text");
  if (text) text.value = isReplay ? text.defaultValue.replace("\n", ` ${text.dataset.replay}\n`) : text.defaultValue;
}

async function share(button) {
  const field = byId("day-text");
  if (navigator.share) {
    const failure = await navigator.share({ text: field.value }).catch((error) => error);
    // Cancelled, or tapped again while the sheet was opening.
    if (!failure || ["AbortError", "InvalidStateError"].includes(failure.name)) return;
  }
  if (await copy(field)) button.lastElementChild.textContent = button.dataset.done;
}

const classes = document.documentElement.classList;
const isUnplayed = form.matches(".scripted") && !classes.contains("resuming") && !classes.contains("other-day");
if (isUnplayed && document.querySelector("script[data-day]")) followTodayUntilPlayed();

byId("connection").dataset.reconnecting = waiting;
draw();
form.addEventListener("shown", draw);
addEventListener("storage", draw);
form.addEventListener("click", (event) => {
  const button = event.target.closest("#share-day");
  if (!button) return;
  event.preventDefault();
  share(button);
});
