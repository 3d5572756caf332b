// A browser with tabs, each with its history. It tells a page of events as board/board.js would.

import { seedBrowser } from "../../support/js/chance.js";
import { FakeDisk } from "../../support/js/storage.js";
import { FakeTime } from "../../support/js/time.js";
import { Answerers } from "./answerers.js";
import { Line } from "./line.js";
import { Page } from "./page.js";

/** Returns a history entry. Its address is a game's query and the comfort that it names. */
export const entryFor = (query, comfort = {}) => ({ query, comfort, state: null, asksForNewGame: false, frozenPage: null });

/** A tab is also the `history` of its pages. */
class Tab {
  page = null;
  isUnloading = false;

  #entries;

  constructor(entry) {
    this.#entries = [entry];
  }

  get entry() {
    return this.#entries.at(-1);
  }

  get canGoBack() {
    return this.#entries.length > 1;
  }

  get state() {
    return this.entry.state;
  }

  /** A page that is going can no longer write to its entry. */
  replaceState(state) {
    if (!this.isUnloading) this.entry.state = structuredClone(state);
  }

  push(entry) {
    this.#entries.push(entry);
  }

  pop() {
    this.#entries.pop();
  }

  forgetFrozenPages() {
    for (const entry of this.#entries) entry.frozenPage = null;
  }
}

export class Browser {
  tabs = [];
  /** The tab in front. */
  tab = null;
  time = new FakeTime();
  disk = new FakeDisk();

  /** How many milliseconds a swap takes. */
  swapTime = 0;

  /** Hears that a page has taken an answer in. */
  onShown = () => {};

  #wasReloaded = false;

  constructor(kind, rules, seed) {
    seedBrowser(`browser ${seed}`);
    this.kind = kind;
    this.answerers = new Answerers(rules);
    this.line = new Line(this.time, seed);
    Object.defineProperty(globalThis, "history", { configurable: true, get: () => this.time.page.tab });
    performance.getEntriesByType = () => [{ type: this.#wasReloaded ? "reload" : "navigate" }];
    this.disk.onChange = () => this.#sendStorageEvent();
  }

  get page() {
    return this.tab.page;
  }

  /** Runs something as the script of the page in front, which it is given. */
  inPage(task) {
    return this.time.runAs(this.page, () => task(this.page));
  }

  async setLine(name) {
    const wasOnline = this.line.isOnline;
    this.line.name = name;
    if (wasOnline === this.line.isOnline) return;
    for (const { page } of this.tabs) await this.time.runAs(page, () => page.game.setOnline(this.line.isOnline));
  }

  async hide() {
    const { page } = this;
    this.tab = null;
    await this.time.runAs(page, () => page.game.setVisible(false));
  }

  /** `arrived` is called before the page has had any answer. */
  async show(tab, arrived) {
    this.tab = tab;
    await this.inPage((page) => {
      page.game.setVisible(true);
      arrived();
    });
  }

  addTab(entry) {
    this.tab = new Tab(entry);
    this.tabs.push(this.tab);
  }

  /** Takes a tab's page away. */
  async unload(tab = this.tab) {
    const { page } = tab;
    tab.isUnloading = true;
    this.time.page = page;
    page.game.saveNow();
    page.game.setVisible(false);
    page.isFrozen = true;
    await this.time.runAs(page, () => {});
    tab.isUnloading = false;
  }

  /** Brings up the page of the entry in front. `arrived` is called before it has had any answer. */
  async load({ isReload = false, arrived }) {
    const { tab } = this;
    const { frozenPage } = tab.entry;
    tab.entry.frozenPage = null;
    this.#wasReloaded = isReload;
    tab.page = frozenPage ?? new Page(this, tab);
    await this.inPage((page) => {
      if (frozenPage) this.#thaw(page);
      else page.open();
      arrived();
    });
  }

  #thaw(page) {
    page.isFrozen = false;
    page.game.setOnline(this.line.isOnline);
    page.game.setVisible(true);
    page.game.catchUp();
  }

  #sendStorageEvent() {
    const writer = this.time.page;
    for (const { page } of this.tabs) {
      if (page === writer || !page?.game) continue;
      this.time.page = page;
      setTimeout(() => page.game.catchUp(), 1);
    }
    this.time.page = writer;
  }
}
