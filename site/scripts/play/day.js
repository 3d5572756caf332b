// The page of the day's game: pins its date, shows the streak, and shares the result.

import { enterFinish, resultAsText } from "../board/finish.js";
import { fillSlots } from "../shared/slots.js";
import { readEntry, writeEntry } from "../storage/entry.js";
import { localDate } from "../shared/dates.js";
import { readHistory } from "../storage/history.js";
import { showKeptResult, wireShareButtons } from "./history/sharing.js";
import { drawStreak } from "./history/streak.js";
import { isSecondTry, noteTry } from "../storage/tries.js";

const LOOK_AT_THE_DATE = 60000; // milliseconds

const form = document.getElementById("game");
const byId = (id) => document.getElementById(id);
const { day } = byId("day-heading").dataset;

/** Until the first flip the address says "today", and so a reload or a bookmark follows the calendar. */
function followTodayUntilPlayed() {
  const openedOn = localDate();
  const nameInAddress = (date) => writeEntry({}, location.href.replace(/\bday=[\w-]+/, `day=${date}`));
  let pinned = false;
  function pin() {
    if (!pinned) nameInAddress(day);
    pinned = true;
  }
  const catchUp = () => pinned || document.hidden || localDate() === openedOn || location.reload();

  nameInAddress("today");
  form.addEventListener("press", pin);
  form.addEventListener("shown", () => form.token.value && pin());
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("pageshow", catchUp);
}

/** Once this page's day has gone by, today's game is what to come back for. */
function offerToday() {
  const today = localDate();
  const isOpen = day < today && !readHistory().days.some((first) => first.day === today);
  for (const part of form.querySelectorAll("#day-today, #today-is-open")) part.hidden = !isOpen;
  byId("day-tomorrow")?.toggleAttribute("hidden", isOpen);
}

function draw() {
  const { game: id } = readEntry();
  if (form.token.value && id) noteTry(day, id);
  enterFinish();
  offerToday();
  if (!byId("day")) return; // a projector shows only the board
  const kept = readHistory();
  const first = kept.days.find((each) => each.day === day);
  const isReplay = Boolean(first) && first.id !== id;
  const streak = drawStreak(kept);
  const news = byId("day-news");
  if (news) fillSlots(news, { streak }).querySelector("b").hidden = !streak;
  if (news && !first) byId("streak").hidden = true; // storage is blocked, and "not played" would be untrue
  fillSlots(byId("day-replay"), { moves: first?.moves }).hidden = !isReplay;
  showKeptResult(first?.text);
  if (byId("day-text")) byId("day-text").value = resultAsText(isReplay || isSecondTry(day, id));
}

const classes = document.documentElement.classList;
const isUnplayed = form.matches(".scripted") && !classes.contains("resuming") && !classes.contains("other-day");
if (isUnplayed && document.querySelector("script[data-day]")) followTodayUntilPlayed();

draw();
form.addEventListener("shown", draw);
addEventListener("storage", draw);
document.addEventListener("visibilitychange", offerToday);
setInterval(offerToday, LOOK_AT_THE_DATE);
wireShareButtons();
