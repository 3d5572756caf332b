// Runs the cases of storage/ on a fake disk.

import { gather, openBackup } from "../../site/scripts/storage/backup/file.js";
import { merge } from "../../site/scripts/storage/backup/merging.js";
import { loadEndedIds, loadGames } from "../../site/scripts/storage/game-slots.js";
import { endGame, readGame, tidyGames, writeGame } from "../../site/scripts/storage/games.js";
import { listPhotoDecks } from "../../site/scripts/storage/photo-decks.js";
import { writePreferences } from "../../site/scripts/storage/preferences.js";
import { FakeDisk } from "../support/js/storage.js";

const PREFIX = "pairs-site:";
const PLAIN_GAME = { v: 3, key: "pairs?", token: "T".repeat(60), queue: [], revision: 1, finished: false };

let disk;
let logged;

/** Starts with these slots, named without their prefix, and this state of the history entry. */
export function reset({ local = {}, session = {}, entry = null } = {}) {
  disk = new FakeDisk();
  for (const [slot, value] of Object.entries(local)) disk.local.setItem(PREFIX + slot, JSON.stringify(value));
  for (const [slot, value] of Object.entries(session)) disk.session.setItem(PREFIX + slot, JSON.stringify(value));
  globalThis.history = { state: entry };
  logged = [];
  console.warn = (message) => logged.push(message.match(/could not (.*)\./)[1]);
}

export function slots() {
  return Object.fromEntries(Object.entries(disk.local).map(([slot, text]) => [slot.slice(PREFIX.length), JSON.parse(text)]));
}

/** Makes reading fail while writing still works, which is when a mistake would cost the most. */
export function failReads() {
  const getItem = () => {
    throw new DOMException("The disk cannot be read.", "UnknownError");
  };
  Object.defineProperty(disk.local, "getItem", { value: getItem });
}

export const told = () => logged;
export const photoDecks = () => listPhotoDecks((deck) => deck);

/** Resolves to true, to false if the backup was not stored, or to the reason why its file cannot be used. */
export async function restore(backup) {
  const opened = await openBackup(new Blob([JSON.stringify(backup)]));
  return typeof opened === "string" ? opened : merge(opened);
}

/** Takes the steps of a case in cases/keeping.json, and returns what is left. */
export async function keep({ games, steps }) {
  reset();
  for (const { copies, ...game } of games) {
    const ids = copies ? Array.from({ length: copies }, (_, at) => game.id + at) : [game.id];
    for (const id of ids) writeGame({ ...PLAIN_GAME, ...game, id });
  }
  const backups = {};
  const take = {
    write: (game) => writeGame({ ...PLAIN_GAME, ...game }),
    prefer: writePreferences,
    put: (slot, value) => disk.local.setItem(PREFIX + slot, JSON.stringify(value)),
    tidy: tidyGames,
    end: endGame,
    fill: () => disk.fill(0),
    free: () => disk.fill(Infinity),
    block: () => void (disk.isBlocked = true),
    clear: () => reset(),
    restore: (name) => restore(backups[name]),
    "back up"(name) {
      try {
        backups[name] = gather([]);
        return true;
      } catch (error) {
        console.warn("The case could not back up.", error);
        return false;
      }
    },
  };
  const refused = [];
  for (const [name, value, ...values] of steps) {
    if ((await take[name](value, ...values)) === false) refused.push(name);
  }
  disk.isBlocked = false;
  const left = loadGames().map(({ id }) => id);
  const revisions = Object.fromEntries(left.map((id) => [id, readGame(id).revision]));
  return { left: left.sort(), ended: loadEndedIds().sort(), revisions, refused, told: logged };
}
