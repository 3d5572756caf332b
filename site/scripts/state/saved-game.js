// Keeps the game on this page, so that it is lost only when its player says so. An unfinished game lasts
// beyond the tab. Starting another only sets it aside, from where it is offered until declined.

import { dropGame, lastingGames, readGame, writeEntry, writeGame } from "../shared/store.js";
import { asksForNewGame, gameLeftHere, gameOfThisEntry } from "./arrival.js";
import { nameIn } from "../shared/game-key.js";

const MOST_GAMES = 40;
const DEAL_LENGTH = 50; // a token's first characters, which stay the same all through its game

export class SavedGame {
  #key;
  #address;
  #id;
  #revision = 0; // counts the player's actions, so that the window which is further on wins
  #inEntry = false;

  /** The game to go on with, if any. */
  found;
  /** Whether that game came from another page. */
  cameFromElsewhere = false;

  /** `token` is not empty on a page that answers a plain post. */
  constructor({ key, address, token, afresh = asksForNewGame() }) {
    this.#key = key;
    this.#address = address;
    if (afresh) this.#leaveFor(key);
    this.found = gameOfThisEntry(key);
    if (!this.found && !token) {
      this.found = gameLeftHere(key, afresh);
      this.cameFromElsewhere = Boolean(this.found);
    }
    const sameDeal = (game) => token && game.key === key && game.token.startsWith(token.slice(0, DEAL_LENGTH));
    const known = this.found ?? lastingGames().find(sameDeal);
    if (!this.found && (token || afresh)) this.#setAside((game) => game.key === key);
    this.#id = known?.id ?? Math.random().toString(36).slice(2);
    this.#revision = known?.revision ?? 0;
    this.#makeRoom();
    this.claimEntry();
  }

  claimEntry() {
    writeEntry({ game: this.#id }, this.#address + location.hash);
    this.#inEntry = false;
  }

  countAction() {
    this.#revision += 1;
  }

  save(position, { unfinished }) {
    if (this.#isBehind()) return;
    const game = { ...position, v: 2, id: this.#id, key: this.#key, revision: this.#revision, savedAt: Date.now() };
    const lasts = unfinished && writeGame(game);
    if (!unfinished) dropGame(this.#id);
    if (!lasts || this.#inEntry) writeEntry({ game: this.#id, copy: lasts ? undefined : game });
    this.#inEntry = !lasts;
  }

  /** Whether it is still in play: it may have been finished or set aside in another window. */
  get isCurrent() {
    const stored = readGame(this.#id, this.#key);
    return Boolean(stored) && !stored.aside;
  }

  /** The game as another window has played it on, if one has. */
  catchUp() {
    if (!this.#isBehind()) return undefined;
    const stored = readGame(this.#id, this.#key);
    this.#revision = stored.revision;
    return stored;
  }

  /** Another unfinished game of this kind, worth offering. */
  get other() {
    return this.#sameKind().find((game) => game.id !== this.#id && !game.declined);
  }

  /** The player asks for a new game with this query. */
  startAfresh(query) {
    const key = `${nameIn(this.#key)}?${query}`;
    this.#setAside((game) => game.key === key);
    this.#leaveFor(key);
  }

  /** The player goes back to the game that was offered. */
  takeUp({ id, key }) {
    this.#setAside((game) => game.key === key && game.id !== id);
    this.#change(id, { aside: false, declined: false });
    this.#leaveFor(key);
  }

  decline({ id }) {
    for (const game of this.#sameKind()) {
      if (game.id === id || game.aside) this.#change(game.id, { declined: true });
    }
  }

  discard() {
    dropGame(this.#id);
  }

  dropThoseDeclined() {
    for (const game of this.#sameKind()) {
      if (game.aside && game.declined) dropGame(game.id);
    }
  }

  #isBehind() {
    return readGame(this.#id, this.#key)?.revision > this.#revision;
  }

  #sameKind() {
    return lastingGames().filter((game) => nameIn(game.key) === nameIn(this.#key));
  }

  #change(id, changes) {
    const game = readGame(id, this.#key);
    // Where storage is too full even for that, a game must not come back against its player's word.
    if (game && !writeGame({ ...game, ...changes }) && changes.aside) dropGame(id);
  }

  #setAside(chosen) {
    for (const game of this.#sameKind().filter(chosen)) this.#change(game.id, { aside: true });
  }

  /** A link to the same address reuses this history entry. Any other leaves it for Back to find. */
  #leaveFor(key) {
    if (key === this.#key) writeEntry({ game: undefined, copy: undefined });
  }

  #makeRoom() {
    const mostWantedFirst = lastingGames().sort((a, b) => Boolean(a.aside) - Boolean(b.aside));
    for (const game of mostWantedFirst.slice(MOST_GAMES)) {
      if (game.id !== this.#id) dropGame(game.id);
    }
  }
}
