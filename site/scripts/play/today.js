// Runs before the board of `day=today` is drawn, also in old browsers. The service cannot know the player's
// date, so this goes to the right board, and the wrong one neither shows nor takes a tap.

import { lastingGames, readPreferences } from "../shared/store.js";
import { asksForNewGame } from "../state/arrival.js";
import { localDate } from "../shared/dates.js";

const LATE_EVENING = 2 * 60 * 60 * 1000; // how long a game that was left around midnight is still today's

const PERSONAL = ["reveal", "clock", "sound"]; // the settings that are the player's own

const queryOf = (key) => key.split("?")[1];

function unfinishedDay() {
  const earlier = Date.now() - LATE_EVENING;
  return lastingGames().find(({ key, aside, savedAt }) => {
    const day = new URLSearchParams(queryOf(key)).get("day");
    return !aside && (day === localDate() || (day === localDate(earlier) && savedAt > earlier));
  });
}

/** The query of the board that belongs here, unless it is the one on this page. */
function rightQuery(page) {
  const query = new URLSearchParams(location.search);
  const left = !query.has("view") && !asksForNewGame() && unfinishedDay();
  if (left) return left.key === page.key ? "" : queryOf(left.key);
  const asked = String(query);
  const usual = new URLSearchParams(readPreferences()["pairs?"]);
  for (const setting of PERSONAL.filter((each) => usual.has(each) && !query.has(each))) query.set(setting, usual.get(setting));
  // The service turns down a date that has not begun, as from a clock that is wrong.
  if (page.day !== localDate()) query.set("local", localDate());
  return String(query) === asked ? "" : String(query);
}

const query = rightQuery(document.currentScript.dataset);
if (query) {
  document.documentElement.classList.add("other-day");
  location.replace(`?${query}`);
}
