// @ts-check
// Owns the teacher's homeworks while the page is open. Where storage is full or blocked, they last as long as the page.

import { joinClassResults, readClassResults, writeClassResults } from "../../storage/class-results.js";
import { findCards } from "./known-cards.js";
import { cardsIdOf, homeworkOf } from "./marking.js";

/** @import { Cards, Homework, Result } from "../../storage/class-results.js" */
/** @import { LinkedResult } from "./link.js" */

/** @param {Homework[]} homeworks */
const countResults = (homeworks) => homeworks.reduce((count, { results }) => count + results.length, 0);

export class ResultsBook {
  /** @type {Homework[] | null} They are held here only while they cannot be stored. */
  #unsaved = null;
  #themes;

  /** @param {Record<string, Cards>} themes Each is under its id. */
  constructor(themes) {
    this.#themes = themes;
  }

  /** Each tapped link may open another tab, so they are read afresh every time. */
  get homeworks() {
    return this.#unsaved ?? readClassResults();
  }

  get isSaved() {
    return !this.#unsaved;
  }

  /**
   * Adds results, and returns how many were new. The homework of the last one comes first.
   * @param {LinkedResult[]} results
   */
  add(results) {
    if (!results.length) return 0;
    const before = this.homeworks;
    const arrived = results.map(homeworkOf);
    this.#keep(joinClassResults(before, arrived));
    this.putFirst(arrived[arrived.length - 1].id);
    return countResults(this.homeworks) - countResults(before);
  }

  /** @param {string} id */
  putFirst(id) {
    const { homeworks } = this;
    this.#keep([...homeworks.filter((each) => each.id === id), ...homeworks.filter((each) => each.id !== id)]);
  }

  /**
   * Looks for the words of each homework that lacks them, and resolves to how many it found.
   * A theme's words are renewed too, since they follow the page's language.
   * @param {string[]} pastedCodes The codes of decks that the teacher has just pasted.
   */
  async findWords(pastedCodes) {
    let found = 0;
    for (const homework of this.homeworks) {
      const id = cardsIdOf(homework);
      if (homework.cards && !this.#themes[id]) continue;
      const cards = await findCards(id, { themes: this.#themes, pastedCodes });
      if (cards?.pairs.length !== homework.results[0].marks.length) continue;
      this.#keep(this.homeworks.map((each) => (each.id === homework.id ? { ...each, cards } : each)));
      if (!homework.cards) found += 1;
    }
    return found;
  }

  /**
   * Deletes some results of a homework, and the homework with its last. Returns what `restore` needs.
   * @param {Homework} homework
   * @param {Result[]} results
   * @returns {Homework}
   */
  remove(homework, results) {
    const unwanted = new Set(results.map((result) => JSON.stringify(result)));
    const homeworks = this.homeworks.map((each) => {
      if (each.id !== homework.id) return each;
      return { ...each, results: each.results.filter((result) => !unwanted.has(JSON.stringify(result))) };
    });
    this.#keep(homeworks.filter((each) => each.results.length));
    return { ...homework, results };
  }

  /** @param {Homework} removed */
  restore(removed) {
    this.#keep(joinClassResults([removed], this.homeworks));
  }

  /** @param {Homework[]} homeworks */
  #keep(homeworks) {
    this.#unsaved = writeClassResults(homeworks) ? null : homeworks;
  }
}
