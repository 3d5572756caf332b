// What the browser keeps of a room: its seat and its latest tokens. room-early.js uses it, so it keeps to older syntax.

import { read, readEntry, remove, slotsUnder, write, writeEntry } from "../shared/store.js";

const PREFIX = "pairs-site:room:";
const LIFE = 24 * 60 * 60 * 1000;

const usable = (kept) => (kept && kept.v === 1 && Date.now() - kept.savedAt < LIFE ? kept : null);

/** From any tab. */
export const keptRoom = (link) => usable(read(PREFIX + link));

/** From this history entry, which has it even where storage is blocked. */
export const roomOfThisEntry = () => usable(readEntry().room);

/** A browser allows only so many changes of its history in a while, so `inEntryToo` is for the few that matter. */
export function keepRoom(link, room, inEntryToo) {
  const kept = { ...room, v: 1, savedAt: Date.now() };
  write(PREFIX + link, kept);
  if (inEntryToo) writeEntry({ room: kept });
}

/** Each with its `link`, the latest first. */
export function keptRooms() {
  const links = slotsUnder(PREFIX).map((slot) => slot.slice(PREFIX.length));
  return links.filter(keptRoom).map((link) => ({ ...keptRoom(link), link })).sort((a, b) => b.savedAt - a.savedAt);
}

export const stopOffering = (link) => write(PREFIX + link, { ...keptRoom(link), wayBack: "" });

export function forgetOldRooms() {
  for (const slot of slotsUnder(PREFIX)) {
    if (!usable(read(slot))) remove(slot);
  }
}
