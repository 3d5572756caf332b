// @ts-check
// Everything that the browser keeps, as one file. docs/reference/formats.md describes the format.

import { decode } from "../../shared/bitmaps.js";
import { textOf } from "../../shared/files.js";
import { logError } from "../../shared/log.js";
import { isPhotoDeck } from "../../shared/photo-code.js";
import { loadAlbum, openAlbum } from "../album.js";
import { isHomework, loadClassResults } from "../class-results.js";
import { loadDeckList } from "../decks.js";
import { isSpent, loadEndedIds, loadGames, openGame } from "../game-slots.js";
import { isDay, isGame, loadHistory } from "../history.js";
import { isWholePupil, learnedFromVersion1, loadLearned } from "../learned.js";
import { loadPreferences, openPreferences } from "../preferences.js";
import { loadRecords } from "../records.js";

/** @import { DeckEntry } from "../decks.js" */
/** @import { PhotoCard, PhotoDeck } from "../photo-decks.js" */

/**
 * @typedef {object} Backup
 * @property {string} format
 * @property {number} v
 * @property {DeckEntry[]} decks
 * @property {import("../decks.js").Deletions} deletedDecks
 * @property {PhotoDeck[]} photoDecks
 * @property {import("../history.js").PlayHistory} history
 * @property {import("../learned.js").Learned} learned
 * @property {import("../class-results.js").Homework[]} classResults
 * @property {import("../album.js").Album} album
 * @property {import("../records.js").Bests} records
 * @property {import("../game-slots.js").GameRecord[]} games The unfinished ones.
 * @property {string[]} ended The ids of the games that the player is done with.
 * @property {import("../preferences.js").Preferences} preferences
 */

const FORMAT = "pairs-site backup";
const VERSION = 2;

/**
 * Gathers the rest of a backup. It throws if any part cannot be read.
 * @param {PhotoDeck[]} photoDecks
 * @returns {Backup}
 */
export function gather(photoDecks) {
  const { decks, deletions } = loadDeckList();
  const games = loadGames();
  // A tool can go on from its result, so a game that once ended may be in play again.
  const endedWithoutRecord = loadEndedIds().filter((id) => !games.some((game) => game.id === id));
  return {
    format: FORMAT,
    v: VERSION,
    decks,
    deletedDecks: deletions,
    photoDecks,
    history: loadHistory(),
    learned: loadLearned(),
    classResults: loadClassResults(),
    album: loadAlbum(),
    records: loadRecords(),
    games: games.filter((game) => !isSpent(game)),
    ended: [...endedWithoutRecord, ...games.filter(isSpent).map(({ id }) => id)],
    preferences: loadPreferences(),
  };
}

/** @param {unknown[]} values */
const areTexts = (...values) => values.every((value) => typeof value === "string");

/** @param {unknown[]} values */
const areNumbers = (...values) => values.every(Number.isFinite);

/** @param {DeckEntry} deck */
function isDeck({ code, name, board, pairs, usedAt, id = "", earlier = [], list }) {
  if (list && !(areTexts(list.id, list.name) && areNumbers(list.position))) return false;
  return areTexts(code, name, board, id) && earlier.every((each) => areTexts(each)) && areNumbers(pairs, usedAt);
}

/** @param {PhotoDeck} deck */
function isWholePhotoDeck({ v, code, title, edition, cards, earlier, photos, sounds = {}, savedAt }) {
  /** @param {PhotoCard} card */
  const textsOf = ({ word, photo, whole, sound }) => [
    word,
    photo && photos[photo],
    whole ? photos[whole] : "",
    sound ? sounds[sound] : "",
  ];
  const texts = [cards, ...Object.values(earlier)].flat().flatMap(textsOf);
  const areRecordings = Object.values(sounds).every((wav) => atob(wav).startsWith("RIFF"));
  return (
    [1, 2].includes(v) &&
    isPhotoDeck(code) &&
    areNumbers(savedAt) &&
    areTexts(title, edition, ...texts) &&
    areRecordings
  );
}

/**
 * Version 1 had no ended games, deleted decks, class results or album. It held the earlier formats of games, preferences and
 * what was learned, and might lack the last.
 * @param {any} parsed
 * @returns {Backup}
 */
function migrate(parsed) {
  if (parsed.preferences.constructor !== Object) throw new Error("The preferences are damaged.");
  const preferences = openPreferences(parsed.preferences);
  return {
    classResults: [],
    ended: [],
    deletedDecks: {},
    ...parsed,
    album: openAlbum(parsed.album ?? {}),
    games: parsed.games.map((/** @type {any} */ game) => openGame(game, game.id)),
    learned: parsed.v === 1 ? learnedFromVersion1(parsed.learned ?? {}, preferences.sender) : parsed.learned,
    preferences,
  };
}

/**
 * Says whether every part is whole. A part of the wrong shape, or a photo that is none, makes it reject.
 * @param {Backup} backup
 */
async function isWhole({ decks, deletedDecks, photoDecks, history, learned, classResults, records, games, ended }) {
  for (const jpeg of photoDecks.flatMap(({ photos }) => Object.values(photos))) (await decode(jpeg)).close();
  return (
    decks.every(isDeck) &&
    areNumbers(...Object.values(deletedDecks)) &&
    photoDecks.every(isWholePhotoDeck) &&
    history.games.every(isGame) &&
    history.days.every(isDay) &&
    learned.pupils.every(isWholePupil) &&
    classResults.every(isHomework) &&
    areNumbers(...Object.values(records)) &&
    games.every((game) => game && areTexts(game.id) && areNumbers(game.revision)) &&
    ended.every((id) => areTexts(id))
  );
}

/**
 * Resolves to the backup in a file, or to the reason why it cannot be used.
 * @param {Blob} file
 * @returns {Promise<Backup | "unreadable" | "newer">}
 */
export async function openBackup(file) {
  try {
    const parsed = JSON.parse(await textOf(file));
    if (parsed.format !== FORMAT) return "unreadable";
    if (parsed.v > VERSION) return "newer";
    const backup = migrate(parsed);
    return (await isWhole(backup)) ? backup : "unreadable";
  } catch (error) {
    logError("read the backup", error);
    return "unreadable";
  }
}
