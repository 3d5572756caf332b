// The progress page: draws the streak and the latest solo games from what this browser keeps.

import { drawLearned } from "./progress/learned-decks.js";
import { formatDate } from "../shared/formats.js";
import { fillSlots, stamp } from "../shared/slots.js";
import { canStore } from "../storage/saving.js";
import { wireBackup } from "./progress/backup-panel.js";
import { joinHistories, readHistory, writeHistory } from "../storage/history.js";
import { showKeptResult, wireShareButtons } from "./history/sharing.js";
import { drawStreak } from "./history/streak.js";

const GAMES_SHOWN = 30;

const byId = (id) => document.getElementById(id);
const slipsPerPair = ({ slips, pairs }) => slips / pairs;
const shortDate = ({ on }) => formatDate(on, { day: "numeric", month: "short" });

const hasRoom = canStore(); // asked once, since asking is a change that other windows hear of
const hasDays = Boolean(byId("daily-title")); // a site with no service has none
let cleared = null; // what the last clearing took, while it can be undone

function drawGames(games) {
  const rates = games.map(slipsPerPair);
  const top = Math.max(1, Math.ceil(Math.max(...rates)));
  const bars = rates.map((rate) => {
    const bar = stamp(rate ? "bar" : "flawless-bar");
    bar.style.setProperty("--share", rate / top);
    return bar;
  });
  const rows = games.map((game) => stamp("row", { ...game, date: shortDate(game), rate: slipsPerPair(game) }));
  byId("bars").replaceChildren(...bars);
  byId("games").tBodies[0].replaceChildren(...rows.reverse());
  fillSlots(byId("history"), {
    top,
    middle: top / 2,
    count: games.length,
    latest: rates[rates.length - 1],
    mean: rates.reduce((sum, rate) => sum + rate) / rates.length,
  });
}

function draw() {
  const kept = readHistory();
  const games = kept.games.slice(-GAMES_SHOWN);
  if (hasDays) {
    drawStreak(kept);
    showKeptResult(kept.days[kept.days.length - 1]?.text);
  }
  drawLearned();
  if (games.length) drawGames(games);
  byId("history").hidden = !games.length;
  byId("no-games").hidden = games.length > 0 || !hasRoom;
  byId("no-storage").hidden = hasRoom;
  byId("clear-history").hidden = !games.length && !kept.days.length;
  byId("history-cleared").hidden = !cleared;
}

function clear() {
  const kept = readHistory();
  if (writeHistory({ games: [], days: [] })) cleared = kept;
  draw();
  byId("restore-history").focus();
}

/** Another window may have finished a game meanwhile. */
function restore() {
  if (writeHistory(joinHistories(cleared, readHistory()))) cleared = null;
  draw();
  byId("clear-history").focus();
}

/** The second tap of a double tap must not undo the first. */
const onSingleClick = (id, action) => byId(id).addEventListener("click", ({ detail }) => detail > 1 || action());

draw();
byId("no-script").hidden = true;
wireBackup(draw);
if (hasDays) wireShareButtons();
onSingleClick("clear-history", clear);
onSingleClick("restore-history", restore);
for (const type of ["storage", "pageshow"]) addEventListener(type, draw);
