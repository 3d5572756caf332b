// @ts-check
// Finds the cards that a page of pairs plays with, or says why the device cannot play it.

import { showTrouble } from "../../board/redraw.js";
import { queryOf, without } from "../../engine/links.js";
import { pairsDrawings } from "../../rules/pairs/on-device.js";
import { readSettings } from "../../rules/pairs/settings.js";
import { elementById } from "../../shared/elements.js";
import { fetchJson } from "../../shared/fetching.js";
import { isPhotoDeck } from "../../shared/photo-code.js";
import { gameToResume } from "../../state/arrival.js";
import { readHistory } from "../../storage/history.js";

/** A deal of this form is made by the service's secret. */
const KEYED_DEAL = /^[\w-]{8}[0-9a-f]{64}$/;

/**
 * Adds the rules and the macros of practice to a kit.
 * @param {any} kit
 */
export async function addPractice(kit) {
  const [practice, macros] = await Promise.all([import(kit.practice), fetchJson(kit.practiceKit)]);
  Object.assign(kit.macros, macros);
  kit.readRound = practice.readRound;
}

/** @param {any} kit */
async function addChild(kit) {
  Object.assign(kit.macros, await fetchJson(kit.childKit));
}

export class PairsPage {
  kit;
  draw;
  settings;

  /**
   * @param {any} kit
   * @param {string} query
   */
  constructor(kit, query) {
    this.kit = kit;
    this.draw = pairsDrawings(kit);
    this.settings = readSettings(query, kit);
  }

  get hasPhotos() {
    return isPhotoDeck(this.settings.texts.deck);
  }

  get isChilds() {
    return this.settings.choices.view === "child";
  }

  /** The name under which the offline copy keeps these cards. */
  get keptAs() {
    if (this.hasPhotos) return "/photos";
    return this.settings.texts.deck ? this.#cardsAddress : this.settings.choices.theme;
  }

  /** Whether this is a challenge that only the service can deal. Its result needs no deal, since it shows every card. */
  get isKeyedChallenge() {
    if (this.hasPhotos || !KEYED_DEAL.test(this.settings.texts.deal)) return false;
    return !this.#saved?.finished;
  }

  /** Drops a challenge whose deal is damaged, unless the page is about to show its result. */
  dropLostDeal() {
    if (this.#saved?.finished) return;
    Object.assign(this.settings.texts, without(["deal", "beat", "from"]));
    this.settings.notices.push({ cause: "lost-deal" });
  }

  /** Resolves to the cards. It also loads what a practice or the child's view needs. */
  async loadCards() {
    const { kit, draw, settings } = this;
    const loadPhotos = async () => (await import(kit.photoGame)).default({ kit, draw, settings });
    const cards = this.hasPhotos ? loadPhotos() : fetchJson(this.#cardsAddress);
    const [loaded] = await Promise.all([
      cards,
      settings.texts.practice && addPractice(kit),
      this.isChilds && addChild(kit),
    ]);
    return loaded;
  }

  /** Adds the macros that draw a whole page, which most visits never need. */
  async addPageMacros() {
    Object.assign(this.kit.macros, await fetchJson(this.kit.pageKit));
  }

  /**
   * Resolves to the markup of a refusal.
   * @param {string} cause One of those in shared/trouble.html.
   * @param {string} newGame The address that it offers.
   */
  async refusal(cause, newGame) {
    await this.addPageMacros();
    return `${this.draw.trouble(cause, newGame)}`;
  }

  /**
   * Says why this game cannot be played, and offers one with the usual cards.
   * @param {string} cause
   */
  async refuse(cause) {
    const { kit, settings } = this;
    // An address with no query would lead back to the remembered settings.
    const query = queryOf(settings, kit, without(["theme", "deck", ...kit.oneOff])) || "board=4x4";
    showTrouble(await this.refusal(cause, `${kit.pages.pairs}?${query}`));
    document.documentElement.classList.add("unplayable");
  }

  /** The device cannot draw the day's board, but the history has its result as text. */
  showResultOfDay() {
    const text = readHistory().days.find(({ day }) => day === this.settings.texts.day)?.text;
    if (text)
      elementById("trouble").prepend(
        Object.assign(document.createElement("p"), { id: "day-result", textContent: text }),
      );
  }

  get #saved() {
    return gameToResume(`pairs?${queryOf(this.settings, this.kit, {})}`, location.search);
  }

  get #cardsAddress() {
    const { deck } = this.settings.texts;
    return deck
      ? `${this.kit.deckCards}?deck=${encodeURIComponent(deck)}`
      : this.kit.themes[this.settings.choices.theme];
  }
}
