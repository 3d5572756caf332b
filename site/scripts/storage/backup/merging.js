// @ts-check
// Adds a backup to what the browser keeps. Where both have a thing, the later or the better one stays.

import { logAndReturn } from "../../shared/log.js";
import { joinAlbums, loadAlbum, writeAlbum } from "../album.js";
import { joinClassResults, loadClassResults, writeClassResults } from "../class-results.js";
import { deletedAt, isSameDeck, joinVersions, loadDeckList, writeDeckList } from "../decks.js";
import { addEndedIds, isSpent, loadEndedIds, loadGames } from "../game-slots.js";
import { writeGame } from "../games.js";
import { joinHistories, loadHistory, writeHistory } from "../history.js";
import { joinLearned, loadLearned, writeLearned } from "../learned.js";
import { loadSlot, putSlot, removeSlot, slotsUnder, tryStorage } from "../local.js";
import { loadPhotoDeck, writePhotoDecks } from "../photo-decks.js";
import { loadPreferences, writePreferences } from "../preferences.js";
import { loadRecords, writeRecords } from "../records.js";

/** @import { Backup } from "./file.js" */

const ALL_SLOTS = "pairs-site:";

/** It matches the key of a record in which a higher number is the better one. */
const MORE_IS_BETTER = /:score$|^aim:time:/;

/**
 * A deck that was deleted since the backup stays deleted, and one that was mended keeps its later version.
 * @param {Backup} backup
 */
function mergeDecks({ decks, deletedDecks }) {
  const list = loadDeckList();
  for (const [key, time] of Object.entries(deletedDecks))
    list.deletions[key] = Math.max(time, list.deletions[key] ?? 0);
  for (const deck of decks) {
    const own = list.decks.find((each) => isSameDeck(each, deck));
    if (own) {
      const [later, earlier] = own.usedAt >= deck.usedAt ? [own, deck] : [deck, own];
      list.decks[list.decks.indexOf(own)] = joinVersions(later, [earlier]);
    } else if (deletedAt(list, deck) < deck.usedAt) {
      list.decks.push(deck);
    }
  }
  list.decks.sort((a, b) => b.usedAt - a.usedAt);
  return writeDeckList(list);
}

/** @param {Backup} backup */
const mergeHistory = ({ history }) => writeHistory(joinHistories(loadHistory(), history));

/** @param {Backup} backup */
const mergeLearned = ({ learned }) => writeLearned(joinLearned(loadLearned(), learned));

/** @param {Backup} backup */
const mergeClassResults = ({ classResults }) => writeClassResults(joinClassResults(loadClassResults(), classResults));

/** @param {Backup} backup */
const mergeAlbum = ({ album }) => writeAlbum(joinAlbums(loadAlbum(), album));

/** @param {Backup} backup */
function mergeRecords({ records }) {
  const best = loadRecords();
  for (const [key, value] of Object.entries(records)) {
    const better = MORE_IS_BETTER.test(key) ? Math.max : Math.min;
    best[key] = better(value, best[key] ?? value);
  }
  return writeRecords(best);
}

/**
 * A game that has ended since the backup stays ended. The history tells of those that ended under earlier releases.
 * @param {Backup} backup
 */
function mergeGames({ games, ended }) {
  addEndedIds(ended);
  const endedIds = new Set([...loadEndedIds(), ...loadHistory().games.map(({ id }) => id)]);
  const ownGames = loadGames();
  for (const game of games) {
    const own = ownGames.find(({ id }) => id === game.id);
    const isOutdated = own ? isSpent(own) || own.revision >= game.revision : endedIds.has(game.id);
    if (!isOutdated && !writeGame(game)) return false;
  }
  return true;
}

/** @param {Backup} backup */
function mergePreferences({ preferences }) {
  const own = loadPreferences();
  return writePreferences({
    ...preferences,
    ...own,
    comfort: { ...preferences.comfort, ...own.comfort },
    usual: { ...preferences.usual, ...own.usual },
    tries: { ...preferences.tries, ...own.tries },
  });
}

/** @param {Backup} backup */
async function mergePhotos({ photoDecks }) {
  const list = loadDeckList();
  const later = [];
  for (const deck of photoDecks) {
    const own = await loadPhotoDeck(deck.code);
    const ownTime = own ? own.savedAt : deletedAt(list, { code: deck.code });
    if (ownTime < deck.savedAt) later.push(deck);
  }
  if (later.length) await writePhotoDecks(...later);
}

const MERGES = [
  mergeDecks,
  mergeHistory,
  mergeLearned,
  mergeClassResults,
  mergeAlbum,
  mergeRecords,
  mergeGames,
  mergePreferences,
];

const copyAllSlots = () => new Map(slotsUnder(ALL_SLOTS).map((slot) => [slot, loadSlot(slot)]));

/**
 * Undoes a merge, except in a slot that another tab has written since. Finished games may have been removed to make
 * room. They come back last, when there is room again.
 * @param {Map<string, unknown>} before
 * @param {Map<string, unknown>} merged
 */
function rollBack(before, merged) {
  for (const slot of new Set([...merged.keys(), ...before.keys()])) {
    const isAsMerged = JSON.stringify(loadSlot(slot)) === JSON.stringify(merged.get(slot) ?? null);
    if (!isAsMerged) continue;
    if (before.has(slot)) putSlot(slot, before.get(slot));
    else removeSlot(slot);
  }
}

/**
 * Resolves to whether all of the backup was stored. If not, nothing has changed.
 * @param {Backup} backup
 */
export async function merge(backup) {
  const before = tryStorage("read what is stored", copyAllSlots, null);
  if (!before) return false;
  let isStored = tryStorage("restore the backup", () => MERGES.every((mergePart) => mergePart(backup)), false);
  const merged = tryStorage("read what is stored", copyAllSlots, before);
  // The photos come last, since they cannot be rolled back.
  if (isStored) isStored = await mergePhotos(backup).then(() => true, logAndReturn("restore the photos", false));
  if (!isStored) tryStorage("undo a part of the backup", () => rollBack(before, merged), undefined);
  return isStored;
}
