// @ts-check
// Keeps the game of one page, so that it is lost only when its player says so. Asking for a new game only sets
// the old one aside, from where it is offered until she declines it.

import { isChildsGame, nameIn, whatIsPlayed } from "../shared/game-key.js";
import { isDeviceToken } from "../storage/device-token.js";
import { writeEntry } from "../storage/entry.js";
import { recordOfToken } from "../storage/game-slots.js";
import { endGame, readGame, readGames, tidyGames, writeGame } from "../storage/games.js";
import { belongsTo, gameLeftUnfinished, gameOfThisEntry } from "./arrival.js";

/** @import { GameRecord, Player, Progress } from "../storage/game-slots.js" */

/** So many of a token's first characters stay the same all through its game. */
const DEAL_LENGTH = 50;

const newId = () => Math.random().toString(36).slice(2);

export class SavedGame {
  /**
   * The record to go on with, if there is one.
   * @type {GameRecord | undefined}
   */
  found;

  /**
   * A game is "reopened" by a reload or by Back, and "taken up" when another page has left it.
   * @type {"new" | "reopened" | "taken up" | "posted"}
   */
  arrival = "new";

  /** Whether storage has refused the record, so that only the history entry holds it. */
  isInEntry = false;

  /** Whose board of practice this is. Any other game has no player. */
  player;

  #key;
  #id;
  #revision;
  #hasDevice;

  /**
   * The record as this page last read or wrote it.
   * @type {GameRecord | undefined}
   */
  #lastKnown;

  /** Whether the player has asked this page for another game in this one's place. Answers may still come in. */
  #hasGivenWay = false;

  /** Whether she has made a move since the last save. Only that brings back a game that was set aside. */
  #isReclaimed = false;

  /**
   * @param {object} page
   * @param {string} page.key
   * @param {string} page.token It is not empty on a page that answers a plain post.
   * @param {boolean} page.afresh Whether the player has asked for a new game.
   * @param {Player} [page.player]
   * @param {string} [page.keptToken] The game as an LMS has kept it, which counts in the place of any record.
   * @param {boolean} [page.hasDevice] Whether the page has an engine that can go on with a game of the device.
   */
  constructor({ key, token, afresh, player, keptToken, hasDevice = true }) {
    this.#hasDevice = hasDevice;
    this.#key = whatIsPlayed(key);
    this.player = player;
    if (keptToken) {
      this.arrival = "reopened";
      this.found = recordOfToken(keptToken, newId(), this.#key);
    } else if (token) {
      this.arrival = "posted";
      // A reload may have sent the post again, long after the game went on.
      this.found = gameOfThisEntry(key, player);
    } else if (!afresh) {
      this.#lookForRecord(key);
    }

    const known = this.found ?? this.#recordOfDeal(token);
    this.#id = known?.id ?? newId();
    this.#revision = known?.revision ?? 0;
    this.#lastKnown = known;
    this.#isReclaimed = Boolean(token) && !this.found;
    if (token || afresh) this.#setAside(this.#key, { except: this.#id });
    if (!this.found) writeEntry({ copy: undefined });
    this.claimEntry();
    tidyGames();
  }

  get id() {
    return this.#id;
  }

  /** Marks the current history entry as this game's. */
  claimEntry() {
    writeEntry({ game: this.#id });
  }

  countAction() {
    this.#revision += 1;
  }

  /** Notes that the player herself has made a move, so that she wants this game whatever she asked for before. */
  reclaim() {
    if (this.#hasGivenWay) this.claimEntry();
    this.#hasGivenWay = false;
    this.#isReclaimed = true;
  }

  /** @param {Progress} progress */
  save(progress) {
    const stored = this.#stored();
    if (stored && stored.revision > this.#revision) return;
    /** @type {GameRecord} */
    const record = { ...progress, v: 3, id: this.#id, key: this.#key, revision: this.#revision, savedAt: Date.now() };
    if (this.player !== undefined) record.player = this.player;
    const staysAside = this.#hasGivenWay || (stored?.aside && !this.#isReclaimed);
    if (staysAside) Object.assign(record, { aside: true, declined: stored?.declined });
    const isStored = writeGame(record);
    this.#lastKnown = record;
    this.#isReclaimed = false;
    if (this.#hasGivenWay) return;
    if (!isStored || this.isInEntry) writeEntry({ game: this.#id, copy: isStored ? undefined : record });
    this.isInEntry = !isStored;
  }

  /** Whether the game still has a record. Another window may have ended it. */
  get isKept() {
    return Boolean(this.#stored());
  }

  /** Whether another window has saved the game since this one did. With no further move, it may still have shown more. */
  get wasSavedElsewhere() {
    const stored = this.#stored();
    if (!stored || stored.revision < this.#revision) return false;
    return stored.savedAt !== this.#lastKnown?.savedAt || stored.token !== this.#lastKnown.token;
  }

  /**
   * Returns the record as another window has played it on, if one has.
   * @param {boolean} wasAway Whether the player has just come back from elsewhere. Two windows that are side by side
   *   follow only each other's moves, or each would answer the other's save with its own for ever.
   */
  catchUp(wasAway) {
    const stored = this.#stored();
    if (!stored) return undefined;
    const isAhead = stored.revision > this.#revision || (wasAway && this.wasSavedElsewhere);
    if (!isAhead) return undefined;
    this.#revision = stored.revision;
    this.#lastKnown = stored;
    return stored;
  }

  /** Returns another unfinished game of this kind that is worth offering, if there is one. */
  findOther() {
    return this.#unfinishedOfThisKind().find((game) => game.id !== this.#id && !game.declined && this.#canGoOn(game));
  }

  /**
   * Makes way for a new game that the player has asked for, and says whether storage has taken note of that.
   * @param {string} key
   */
  startAfresh(key) {
    this.#leaveFor(whatIsPlayed(key));
    return this.#setAside(whatIsPlayed(key));
  }

  /**
   * Makes an offered game the one that its address opens.
   * @param {GameRecord} game
   */
  takeUp({ id, key }) {
    this.#leaveFor(key);
    this.#setAside(key, { except: id });
    this.#change(id, { aside: false, declined: false });
  }

  /**
   * Ends the offer of a game, and of all that were set aside before it.
   * @param {GameRecord} offered
   */
  decline(offered) {
    for (const game of this.#unfinishedOfThisKind()) {
      if (game.id === offered.id || game.aside) this.#change(game.id, { declined: true });
    }
  }

  discard() {
    endGame(this.#id);
    writeEntry({ copy: undefined });
  }

  /** @param {string} pageKey */
  #lookForRecord(pageKey) {
    const shownBefore = gameOfThisEntry(pageKey, this.player);
    const game = shownBefore ?? gameLeftUnfinished(pageKey, this.player);
    if (!game || !this.#canGoOn(game)) return;
    this.found = game;
    this.arrival = shownBefore ? "reopened" : "taken up";
  }

  /**
   * The service cannot read the device's token. Such a game stays stored, in case the site gets its device back.
   * @param {GameRecord} game
   */
  #canGoOn(game) {
    return this.#hasDevice || !isDeviceToken(game.token);
  }

  /** @param {string} token */
  #recordOfDeal(token) {
    if (!token) return undefined;
    return readGames().find((game) => game.key === this.#key && game.token.startsWith(token.slice(0, DEAL_LENGTH)));
  }

  #stored() {
    return readGame(this.#id, this.#key);
  }

  #unfinishedOfThisKind() {
    /** @param {string} key */
    const isSameKind = (key) => nameIn(key) === nameIn(this.#key) && isChildsGame(key) === isChildsGame(this.#key);
    return readGames().filter((game) => !game.finished && isSameKind(game.key) && belongsTo(game, this.player));
  }

  /**
   * Says whether the change was stored.
   * @param {string} id
   * @param {Partial<GameRecord>} changes
   */
  #change(id, changes) {
    const game = readGame(id, this.#key);
    return !game || writeGame({ ...game, ...changes });
  }

  /**
   * Sets the unfinished games with a key aside, and says whether that was stored.
   * @param {string} key
   * @param {{except?: string}} [options]
   */
  #setAside(key, { except } = {}) {
    const games = this.#unfinishedOfThisKind().filter((game) => game.key === key && game.id !== except && !game.aside);
    return games.map(({ id }) => this.#change(id, { aside: true })).every(Boolean);
  }

  /**
   * A link to the same address reuses this history entry, which must then not bring this game back.
   * @param {string} key
   */
  #leaveFor(key) {
    if (key !== this.#key) return;
    this.#hasGivenWay = true;
    writeEntry({ game: undefined, copy: undefined });
  }
}
