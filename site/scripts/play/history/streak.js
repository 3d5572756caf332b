// Draws the streak and the last seven days.

import { formatDate } from "../../shared/formats.js";
import { fillSlots, stamp } from "../../shared/slots.js";
import { addDays, localDate } from "../../shared/dates.js";
import { datesInTime } from "../../storage/history.js";

const DAYS_SHOWN = 7;

function streaks(dates, today) {
  const endingOn = new Map();
  for (const date of [...dates].sort()) endingOn.set(date, 1 + (endingOn.get(addDays(date, -1)) ?? 0));
  // Today's game may be yet to come, and further east it is tomorrow already.
  const alive = [-1, 0, 1].map((days) => endingOn.get(addDays(today, days)) ?? 0);
  return { streak: Math.max(...alive), longest: Math.max(0, ...endingOn.values()) };
}

function dayMark(date, done) {
  return stamp(done ? "day-done" : "day-open", { weekday: formatDate(date, { weekday: "short" }) });
}

/** Returns the streak's length. */
export function drawStreak({ days }) {
  const dates = datesInTime(days);
  const today = localDate();
  const week = Array.from({ length: DAYS_SHOWN }, (_, place) => addDays(today, place + 1 - DAYS_SHOWN));
  const lengths = streaks(dates, today);
  const part = fillSlots(document.getElementById("streak"), lengths);
  part.querySelector("ol").replaceChildren(...week.map((date) => dayMark(date, dates.has(date))));
  part.hidden = false;
  return lengths.streak;
}
