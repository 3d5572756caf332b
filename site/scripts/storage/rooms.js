// @ts-check
// What the browser keeps of a room: its seat and its latest tokens. docs/reference/formats.md describes the format.

import { readEntry, writeEntry } from "./entry.js";
import { loadSlot, removeSlot, slotsUnder, tryStorage } from "./local.js";
import { save } from "./saving.js";

/** @typedef {{seat: string, held: string[], wayBack?: string}} RoomToKeep */
/** @typedef {RoomToKeep & {v: 1, savedAt: number}} KeptRoom */

const PREFIX = "pairs-site:room:";
const LIFE = 24 * 60 * 60 * 1000;

/**
 * @param {any} stored
 * @returns {KeptRoom | null}
 */
function usable(stored) {
  return stored?.v === 1 && Date.now() - stored.savedAt < LIFE ? stored : null;
}

function keptLinks() {
  const slots = tryStorage("list the kept rooms", () => slotsUnder(PREFIX), []);
  return slots.map((slot) => slot.slice(PREFIX.length));
}

/**
 * Returns the room as any tab has kept it.
 * @param {string} link
 */
export const keptRoom = (link) => usable(tryStorage("read the kept room", () => loadSlot(PREFIX + link), null));

/** Returns the room of this history entry, which has it even where storage is blocked. */
export const roomOfThisEntry = () => usable(readEntry().room);

/**
 * @param {string} link
 * @param {RoomToKeep} room
 * @param {boolean} inEntryToo A browser allows only so many changes of its history, so this is for the few that matter.
 */
export function keepRoom(link, room, inEntryToo) {
  const kept = { ...room, v: 1, savedAt: Date.now() };
  save(PREFIX + link, kept);
  if (inEntryToo) writeEntry({ room: kept });
}

/** Returns each kept room with its link, the latest first. */
export function keptRooms() {
  const rooms = [];
  for (const link of keptLinks()) {
    const room = keptRoom(link);
    if (room) rooms.push({ ...room, link });
  }
  return rooms.sort((a, b) => b.savedAt - a.savedAt);
}

/** @param {string} link */
export const stopOffering = (link) => save(PREFIX + link, { ...keptRoom(link), wayBack: "" });

export function forgetOldRooms() {
  for (const link of keptLinks()) {
    if (!keptRoom(link)) removeSlot(PREFIX + link);
  }
}
