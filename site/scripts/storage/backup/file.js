// Everything that the browser keeps, as one file. docs/formats.md has the format.
import { readDecks } from "../decks.js";
import { decode } from "../../photos/canvases.js";
import { isPhotoDeck } from "../../shared/photo-code.js";
import { listPhotoDecks } from "../photo-decks.js";
import { isLearnedDeck, isLearnedPair, readLearned } from "../learned.js";
import { lastingGames, readPreferences, readRecords } from "../../shared/store.js";
import { isDay, isGame, readHistory } from "../history.js";

const FORMAT = "pairs-site backup";
const VERSION = 1;

export async function gather() {
  return {
    format: FORMAT,
    v: VERSION,
    decks: readDecks(),
    photoDecks: await listPhotoDecks((deck) => deck),
    history: readHistory(),
    learned: readLearned(),
    records: readRecords(),
    games: lastingGames(),
    preferences: readPreferences(),
  };
}

const areTexts = (...values) => values.every((value) => typeof value === "string");
const areNumbers = (...values) => values.every(Number.isFinite);
const isDeck = ({ code, name, board, pairs, usedAt }) => areTexts(code, name, board) && areNumbers(pairs, usedAt);
const isSavedGame = ({ v, id, key, token, queue, revision }) => v === 2 && areTexts(id, key, token) && areNumbers(revision) && queue.every(Array.isArray);

function isWholePhotoDeck({ v, code, title, edition, cards, earlier, photos, sounds = {}, savedAt }) {
  const media = ({ photo, whole, sound }) => [photo && photos[photo], whole ? photos[whole] : "", sound ? sounds[sound] : ""];
  const texts = [cards, ...Object.values(earlier)].flat().flatMap((card) => [card.word, ...media(card)]);
  const areRecordings = Object.values(sounds).every((wav) => atob(wav).startsWith("RIFF"));
  return [1, 2].includes(v) && isPhotoDeck(code) && areNumbers(savedAt) && areTexts(title, edition, ...texts) && areRecordings;
}

async function isSound({ decks, photoDecks, history, learned, records, games, preferences }) {
  for (const jpeg of photoDecks.flatMap(({ photos }) => Object.values(photos))) (await decode(jpeg)).close();
  return (
    decks.every(isDeck) &&
    photoDecks.every(isWholePhotoDeck) &&
    history.games.every(isGame) &&
    history.days.every(isDay) &&
    (!learned || (learned.decks.every(isLearnedDeck) && Object.values(learned.pairs).every(isLearnedPair))) &&
    areNumbers(...Object.values(records)) &&
    games.every(isSavedGame) &&
    preferences.constructor === Object
  );
}

function textOf(file) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(reader.result), onerror: reject });
    reader.readAsText(file);
  });
}

/** Resolves to { backup }, or to the { fault } of a file that is not a whole one. */
export async function open(file) {
  const backup = await textOf(file).then(JSON.parse).catch(() => null);
  if (backup?.format !== FORMAT) return { fault: "unreadable" };
  if (backup.v > VERSION) return { fault: "newer" };
  return (await isSound(backup).catch(() => false)) ? { backup } : { fault: "unreadable" };
}
