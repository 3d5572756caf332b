// Adds a backup to what the browser keeps. Where both have a thing, the later or the better one stays.
import { readDecks, writeDecks } from "../decks.js";
import { findPhotoDeck, writePhotoDecks } from "../photo-decks.js";
import { joinLearned, readLearned, writeLearned } from "../learned.js";
import { read, readGame, readPreferences, readRecords, remove, slotsUnder, write, writeGame, writePreferences, writeRecords } from "../../shared/store.js";
import { joinHistories, readHistory, writeHistory } from "../history.js";

const ALL_SLOTS = "pairs-site:";
const MORE_IS_BETTER = /:score$|^aim:time:/; // of a record's key

function mergeDecks(decks) {
  const all = [...readDecks(), ...decks].sort((a, b) => b.usedAt - a.usedAt);
  const wasUsed = (code) => all.some((deck) => deck.code === code && !deck.draft);
  const latest = all.filter((deck) => deck === all.find(({ code }) => code === deck.code));
  return writeDecks(latest.map((deck) => ({ ...deck, draft: !wasUsed(deck.code) })));
}

function mergeRecords(records) {
  const best = readRecords();
  for (const [key, value] of Object.entries(records)) best[key] = (MORE_IS_BETTER.test(key) ? Math.max : Math.min)(value, best[key] ?? value);
  return writeRecords(best);
}

const mergeGame = (game) => readGame(game.id, game.key)?.revision >= game.revision || writeGame(game);

async function mergePhotos(decks) {
  const later = [];
  for (const deck of decks) {
    const own = await findPhotoDeck(deck.code);
    if (!own || own.savedAt < deck.savedAt) later.push(deck);
  }
  return !later.length || writePhotoDecks(...later).then(() => true, () => false);
}

/** Resolves to whether all of it was stored. If not, nothing has changed. */
export async function merge({ decks, photoDecks, history, learned, records, games, preferences }) {
  const before = slotsUnder(ALL_SLOTS).map((slot) => [slot, read(slot)]);
  const stored =
    mergeDecks(decks) &&
    writeHistory(joinHistories(readHistory(), history)) &&
    (!learned || writeLearned(joinLearned(readLearned(), learned))) &&
    mergeRecords(records) &&
    games.every(mergeGame) &&
    writePreferences({ ...preferences, ...readPreferences() }) &&
    (await mergePhotos(photoDecks));
  if (stored) return true;
  for (const slot of slotsUnder(ALL_SLOTS)) {
    if (!before.some(([earlier]) => earlier === slot)) remove(slot);
  }
  for (const [slot, value] of before) write(slot, value);
  return false;
}
