// @ts-check
// Keeps a pupil's rounds in this browser. The history entry also notes which board its page shows, so that a
// reload returns there. That is all there is for somebody who only tries, or where storage is blocked.

import { localDate } from "../../shared/dates.js";
import { answered, isDue, isKnown } from "../../storage/boxes.js";
import { readEntry, writeEntry } from "../../storage/entry.js";
import { readGame } from "../../storage/games.js";
import { isSameDeck, readLearned, readPupil, writePupil } from "../../storage/learned.js";
import { START, Stage, codeOf, isOver, marksIn, verdicts } from "./round.js";

/** @import { LearnedDeck, Pupil } from "../../storage/learned.js" */
/** @import { Deck, Progress } from "./shapes.js" */

/**
 * What the history entry knows of the practice on its page.
 * @typedef {object} Visit
 * @property {string | null} pupil Null stands for somebody who only tries.
 * @property {string} code The board on show.
 * @property {string} [next] The board that follows, once the one on show has been finished and recorded.
 * @property {number} [changedAt] That of her stored deck, as this page last knew it.
 */

/** @returns {Visit | undefined} */
export const visitOfThisEntry = () => readEntry().practice;

/** @param {Visit | undefined} visit */
const writeVisit = (visit) => writeEntry({ practice: visit });

export const forgetVisit = () => writeVisit(undefined);

/**
 * @param {Pupil} pupil
 * @param {Deck} deck
 */
function storedDeck({ decks }, deck) {
  return decks.find(({ cards, keys }) => cards === deck.cards && String(keys) === String(deck.keys));
}

/**
 * Returns the name of the pupil whose round has come exactly as far as a code, if there is one.
 * @param {Deck} deck
 * @param {string} code
 */
export function pupilAt(deck, code) {
  for (const pupil of readLearned().pupils) {
    const stored = storedDeck(pupil, deck);
    if (stored?.round === code || stored?.finished?.code === code) return pupil.name;
  }
  return undefined;
}

/** @implements {Progress} */
export class BrowserProgress {
  name;
  player;

  #deck;

  /**
   * @param {string | null} name Null stands for somebody who only tries.
   * @param {Deck} deck
   */
  constructor(name, deck) {
    this.#deck = deck;
    this.player = name === null ? null : readPupil(name).name;
    this.name = this.player ?? "";
    // Her name is offered from now on, so that she can come back to a board that she leaves half done.
    this.#write(this.#pupil);
  }

  get isOutdated() {
    return !this.#visit;
  }

  get lastResult() {
    return this.#stored.finished;
  }

  /** @param {string} linked */
  opening(linked) {
    const visit = this.#visit;
    // A finished board whose record has made room for other games must not be played again.
    if (visit?.next && !readGame(readEntry().game)) return { code: visit.next };
    if (visit) return { code: visit.code };
    const { round, finished } = this.#stored;
    if (finished && (finished.unsent || finished.code === linked)) return { code: finished.code };
    if (round) return { code: round };
    return { code: linked === START ? this.#roundOfDuePairs() : linked };
  }

  anotherRound() {
    const { round, finished } = this.#stored;
    if (round) return { code: round };
    // On the same day she wants to go through all of it again.
    const isLaterDay = finished && localDate(finished.at) !== localDate();
    return { code: isLaterDay ? this.#roundOfDuePairs() : START };
  }

  /** @param {string} code */
  noteBoard(code) {
    if (this.#visit?.code !== code) writeVisit({ pupil: this.player, code, changedAt: this.#stored.changedAt });
  }

  /**
   * @param {string} before
   * @param {string} after
   */
  recordBoard(before, after) {
    const visit = this.#visit;
    if (!visit || visit.next) return;
    writeVisit({ ...visit, next: after });
    const { pairs } = this.#pupil;
    for (const [place, isRight] of verdicts(marksIn(before), marksIn(after))) {
      const key = this.#deck.keys[place];
      pairs[key] = answered(pairs[key], isRight);
    }
    const result = { code: after, at: Date.now(), unsent: true };
    const changes = isOver(marksIn(after)) ? { round: "", finished: result } : { round: after };
    this.#change(changes, pairs);
  }

  abandonRound() {
    this.#change({ round: "" });
  }

  markSent() {
    const { finished } = this.#stored;
    if (finished?.unsent) this.#change({ finished: { code: finished.code, at: finished.at } });
  }

  /** Returns the history entry's note, if it is hers and she has not played on elsewhere since. */
  get #visit() {
    const visit = visitOfThisEntry();
    const isCurrent = visit?.pupil === this.player && visit.changedAt === this.#stored.changedAt;
    return isCurrent ? visit : undefined;
  }

  /** @returns {Pupil} */
  get #pupil() {
    return this.player === null ? { name: "", pairs: {}, decks: [] } : readPupil(this.player);
  }

  /** @returns {LearnedDeck} */
  get #stored() {
    return { round: "", ...storedDeck(this.#pupil, this.#deck), ...this.#deck };
  }

  /** Returns the code of a round without the pairs that are not due. If none is due, it asks for all. */
  #roundOfDuePairs() {
    const { pairs } = this.#pupil;
    const canWait = (/** @type {string} */ key) => isKnown(pairs[key]) && !isDue(pairs[key]);
    const { keys } = this.#deck;
    if (keys.every(canWait) || !keys.some(canWait)) return START;
    return codeOf(keys.map((key) => ({ misses: 0, stage: canWait(key) ? Stage.NOT_DUE : Stage.OPEN })));
  }

  /** @param {Partial<LearnedDeck>} changes */
  #change(changes, pairs = this.#pupil.pairs) {
    const visit = this.#visit;
    const { name, decks } = this.#pupil;
    const before = this.#stored;
    // Other windows notice a change by this time, so it must differ even if the clock has not moved on.
    const deck = { ...before, ...changes, changedAt: Math.max(Date.now(), (before.changedAt ?? 0) + 1) };
    this.#write({ name, pairs, decks: [deck, ...decks.filter((other) => !isSameDeck(other, deck))] });
    if (visit) writeVisit({ ...visit, changedAt: this.#stored.changedAt });
  }

  /** @param {Pupil} pupil */
  #write(pupil) {
    if (this.player !== null) writePupil(pupil);
  }
}
