// @ts-check
// Every write to localStorage comes through here, so that no caller can forget to make room or to report a failure.

import { logAndReturn, logError } from "../shared/log.js";
import { readEntry } from "./entry.js";
import { isSpent, loadGames, retireGame, slotOf } from "./game-slots.js";
import { putSlot, removeSlot, tryStorage } from "./local.js";

const PROBE = "pairs-site:probe";

const reportedSlots = new Set();
let askedToPersist = false;

/**
 * Tells the visitor that something was not saved, once for each slot.
 * @param {string} slot
 * @param {unknown} error
 */
export function reportUnsaved(slot, error) {
  if (reportedSlots.has(slot)) return;
  reportedSlots.add(slot);
  logError(`save ${slot}`, error);
  const note = globalThis.document?.getElementById("unsaved");
  if (!note) return;
  note.textContent = "";
  note.append(Object.assign(document.createElement("p"), { textContent: note.dataset.text }));
}

/**
 * Removes the oldest game that its player is done with, and says whether there was one.
 * @param {string} wantedSlot
 */
function makeRoom(wantedSlot) {
  const spent = tryStorage("list the saved games", loadGames, []).filter(isSpent);
  // A reload must still find the result that is on show.
  const oldest = spent.filter(({ id }) => slotOf(id) !== wantedSlot && id !== readEntry().game).pop();
  if (!oldest) return false;
  return tryStorage("make room", () => retireGame(oldest.id) ?? true, false);
}

/**
 * Says whether the value was stored.
 * @param {string} slot
 * @param {unknown} value
 * @returns {boolean}
 */
export function save(slot, value) {
  try {
    putSlot(slot, value);
    return true;
  } catch (error) {
    if (makeRoom(slot)) return save(slot, value);
    reportUnsaved(slot, error);
    return false;
  }
}

/** Says whether there is room for a game's result. */
export function canStore() {
  function probe() {
    putSlot(PROBE, " ".repeat(1000));
    removeSlot(PROBE);
    return true;
  }
  return tryStorage("store anything", probe, false);
}

/** Asks the browser not to clear the site's storage. Firefox asks the visitor, so call it only once there is something to lose. */
export function askToPersist() {
  if (askedToPersist) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(logAndReturn("ask for lasting storage"));
}
