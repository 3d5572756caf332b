// What the browser keeps of games, with each format's version and migrations. docs/formats.md describes them.
// Storage may be blocked or full, so nothing here throws. early.js uses it, so it keeps to older syntax.

const GAME_PREFIX = "pairs-site:game:";
const RECORDS = "pairs-site:records";
const PREFERENCES = "pairs-site:preferences";

export function attempt(use, otherwise) {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

export const read = (area, slot) => attempt(() => JSON.parse(window[area].getItem(slot)), null);
export const remove = (area, slot) => attempt(() => window[area].removeItem(slot));
export const write = (slot, value) => attempt(() => localStorage.setItem(slot, JSON.stringify(value)) || true, false);

/** What belongs to this history entry. It outlasts a reload and Back, even without storage. */
export const readEntry = () => history.state || {};

export function writeEntry(changes, address) {
  attempt(() => history.replaceState({ ...readEntry(), ...changes }, "", address));
}

/** `key` is the game's name and query. Version 1 did not hold it: a lasting game had it as its id. */
function migrate(saved, id, key) {
  if (!saved || !Array.isArray(saved.queue)) return null;
  if (saved.v === 1) return { ...saved, v: 2, id, key: id.includes("?") ? id : key, revision: 0, savedAt: 0 };
  return saved.v === 2 ? saved : null;
}

/** The furthest on of a game's copies. */
export function readGame(id, key) {
  const { copy } = readEntry();
  const copies = [read("localStorage", GAME_PREFIX + id), read("sessionStorage", GAME_PREFIX + id)];
  if (copy && copy.id === id) copies.unshift(copy);
  const games = copies.map((saved) => migrate(saved, id, key)).filter(Boolean);
  return games.sort((a, b) => b.revision - a.revision || b.savedAt - a.savedAt)[0];
}

/** Every game that lasts beyond its tab, the latest first. */
export function lastingGames() {
  const slots = attempt(() => Object.keys(localStorage), []).filter((slot) => slot.startsWith(GAME_PREFIX));
  const games = slots.map((slot) => migrate(read("localStorage", slot), slot.slice(GAME_PREFIX.length), ""));
  return games.filter(Boolean).sort((a, b) => b.savedAt - a.savedAt);
}

/** Says whether it was stored. */
export const writeGame = (game) => write(GAME_PREFIX + game.id, game);

export function dropGame(id) {
  for (const area of ["localStorage", "sessionStorage"]) remove(area, GAME_PREFIX + id);
}

export const readPreferences = () => ({ ...read("localStorage", PREFERENCES) });

export const writePreferences = (changes) => write(PREFERENCES, { ...readPreferences(), ...changes, v: 1 });

/** Personal bests by key. */
export const readRecords = () => ({ ...(read("localStorage", RECORDS) || {}).best });

export function writeRecords(best) {
  if (Object.keys(best).length) write(RECORDS, { v: 1, best });
  else remove("localStorage", RECORDS);
}
