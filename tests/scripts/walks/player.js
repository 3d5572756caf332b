// The steps of a walk. Each does what a player or her surroundings would, and tells the model what to expect.

import { queryIn } from "../../../site/scripts/shared/game-key.js";
import { Chance } from "../../support/js/chance.js";
import { entryFor } from "./browser.js";
import { expect } from "./model.js";

export class Player {
  #browser;
  #model;

  constructor(browser, model) {
    this.#browser = browser;
    this.#model = model;
  }

  wait(milliseconds) {
    return this.#browser.time.pass(milliseconds);
  }

  /** `whim` is a number from which the button is chosen. */
  tap(whim) {
    return this.#tap(this.#choose(whim));
  }

  async doubleTap(whim) {
    const action = this.#choose(whim);
    await this.#tap(action);
    await this.wait(30);
    await this.#tap(action);
  }

  async pressAndTap(whim, milliseconds) {
    const action = await this.#press(whim);
    await this.wait(milliseconds);
    await this.#tap(action);
  }

  /** A finger lands, and then scrolls. */
  cancelledPress(whim) {
    return this.#press(whim);
  }

  /** The board has a button for it only while it is on show. */
  async pause() {
    const { mode } = this.#browser.page.game;
    if (!mode.showsBoard || ["finished", "refused"].includes(mode.name)) return;
    this.#model.game.isPaused = mode.name !== "paused";
    await this.#browser.inPage(({ game }) => game.togglePause());
  }

  async comfort(name, value) {
    const { page, tab } = this.#browser;
    if (!(name in page.game.comfort)) return;
    tab.entry.comfort = { ...tab.entry.comfort, [name]: value };
    await this.#browser.inPage(({ game }) => game.setComfort(name, value));
    expect(page.game.comfort[name] === value, "A change of comfort did not apply.");
  }

  /** Each letter is a change of comfort, and comes before the last has been drawn. */
  async typeName(name) {
    for (let length = 1; length <= name.length; length += 1) {
      await this.comfort("name1", name.slice(0, length));
      await this.wait(15);
    }
  }

  /** `delay` is how long the old page lives on while the next one is fetched. */
  async reload(delay) {
    await this.wait(delay);
    await this.#reopen();
  }

  /** As in board/leaving.js, a game that has begun is carried along in a copy of its history entry. */
  async language(delay) {
    const { page, tab } = this.#browser;
    if (!page.game.hasBegun) return this.link(this.#browser.kind.queries.indexOf(page.query), delay);
    await this.#browser.inPage(({ game }) => game.saveNow());
    tab.entry.expected = this.#model.game;
    tab.push({ ...tab.entry, state: structuredClone(tab.state) });
    return this.reload(delay);
  }

  /** Follows a link to one of the kind's queries. */
  async link(number, delay) {
    await this.wait(delay);
    await this.#goTo(entryFor(this.#query(number)), () => this.#model.followedLink());
  }

  /** The link leads to the page's own address, so it keeps the history entry. */
  async newGame(delay) {
    const { page, tab, kind } = this.#browser;
    await this.#browser.inPage(({ game, saved }) => {
      game.saveNow();
      tab.entry.asksForNewGame = !saved.startAfresh(`${kind.game}?${page.query}`);
    });
    this.#model.askedForNewGame(page.query);
    await this.wait(delay);
    await this.#leave();
    await this.#browser.load({
      arrived: () => {
        expect(!this.#browser.page.saved.found, "She asked for a new game, and an old one came back.");
        this.#model.arrived({ isSameVisit: false });
      },
    });
  }

  /** Goes back to the earlier game that the page offers, if it offers one. */
  async takeOffer(delay) {
    let offered;
    await this.#browser.inPage(({ saved, game }) => {
      offered = saved.findOther();
      if (!offered) return;
      game.saveNow();
      saved.takeUp(offered);
    });
    if (!offered) return;
    const wanted = this.#model.games.get(offered.id);
    const query = queryIn(offered.key);
    this.#model.askedForNewGame(query);
    wanted.isAside = "no";
    await this.wait(delay);
    const arrived = () => {
      const isUnsure = wanted.mayBeFinished || [...this.#model.games.values()].some((game) => game.wasRefused);
      expect(this.#browser.page.saved.id === wanted.id || isUnsure, "The offer led to another game.");
      this.#model.arrived({ isSameVisit: false });
      this.#model.sights.add("an offer taken");
    };
    if (query !== this.#browser.page.query) {
      await this.#goTo(entryFor(query), arrived);
      return;
    }
    await this.#leave();
    await this.#browser.load({ arrived });
  }

  /** A browser may have kept the earlier page alive, or may load it again. */
  async back(how) {
    const { tab } = this.#browser;
    if (!tab.canGoBack) return;
    await this.#leave();
    tab.pop();
    if (how === "load") tab.entry.frozenPage = null;
    await this.#browser.load({ arrived: () => this.#model.returned(tab.entry.expected, { isSameVisit: false }) });
  }

  async newTab(number) {
    if (this.#browser.tab) await this.#browser.hide();
    this.#browser.addTab(entryFor(this.#query(number)));
    await this.#browser.load({ arrived: () => this.#model.followedLink() });
  }

  /** Goes to the next tab. With only one, she looks at another app for a while. */
  async switchTab(milliseconds) {
    const { tabs, tab } = this.#browser;
    await this.#browser.hide();
    await this.wait(milliseconds);
    const next = tabs[(tabs.indexOf(tab) + 1) % tabs.length];
    await this.#browser.show(next, () => this.#model.arrived({ isSameVisit: next === tab }));
  }

  async closeOtherTabs() {
    const { tabs, tab } = this.#browser;
    for (const other of tabs.filter((each) => each !== tab)) await this.#browser.unload(other);
    this.#browser.tabs = [tab];
  }

  /** The browser comes back with its last tab ("restored"), or with none and its storage "open" or "blocked". */
  async restartBrowser(how) {
    const { page, tab, kind } = this.#browser;
    await this.closeOtherTabs();
    tab.forgetFrozenPages();
    if (how === "restored") return this.#reopen();
    await this.#leave();
    Object.assign(this.#browser, { tabs: [], tab: null });
    this.#browser.disk.isBlocked = how === "blocked";
    return this.newTab(kind.queries.indexOf(page.query));
  }

  restartService(downtime, secret) {
    this.#browser.line.restartService(downtime);
    this.#browser.answerers.hasWrongSecret = secret === "wrong secret";
  }

  line(name) {
    return this.#browser.setLine(name);
  }

  /** Leaves room for so many more characters. */
  fillStorage(room) {
    this.#browser.disk.fill(room);
  }

  freeStorage() {
    this.#browser.disk.quota = Infinity;
  }

  slowSwaps(milliseconds) {
    this.#browser.swapTime = milliseconds;
  }

  /** Mends the line and the service, and checks that the game then catches up by itself. */
  async rest() {
    this.#browser.answerers.hasWrongSecret = false;
    await this.line("quick");
    await this.wait(20000);
    if (this.#browser.page.game.mode.name === "refused") await this.reload(0);
    await this.wait(20000);
    this.#model.checkAtRest();
  }

  #query(number) {
    const { queries } = this.#browser.kind;
    return queries[number % queries.length];
  }

  #choose(whim) {
    const { kind, answerers, page } = this.#browser;
    return kind.choose(new Chance(`whim ${whim}`), answerers.stateIn(page.screen.marks.token)?.board ?? null);
  }

  #tap(action) {
    return this.#browser.inPage(() => this.#model.tap(action));
  }

  async #press(whim) {
    const action = this.#choose(whim);
    if (action.button) await this.#browser.inPage(({ game }) => game.press(action));
    return action;
  }

  /** A page that first meets a refusal as it goes can no longer turn to its history entry, so its last 50 ms are lost. */
  async #leave() {
    const { saved } = this.#browser.page;
    const wasInEntry = saved.isInEntry;
    await this.#browser.unload();
    if (saved.isInEntry && !wasInEntry) this.#model.game.hasForked = true;
  }

  async #reopen() {
    const { game } = this.#model;
    const { comfort } = this.#browser.page.game;
    const arrived = () => {
      this.#model.returned(game, { isSameVisit: true });
      const isComfortKept = JSON.stringify(this.#browser.page.game.comfort) === JSON.stringify(comfort);
      const mayFollowAnotherPage = this.#model.games.size > 1 || this.#browser.tabs.length > 1 || game.hasForked;
      expect(isComfortKept || mayFollowAnotherPage, "A reload changed the comfort.");
    };
    await this.#leave();
    await this.#browser.load({ isReload: true, arrived });
  }

  async #goTo(entry, arrived) {
    const { tab, page } = this.#browser;
    await this.#leave();
    Object.assign(tab.entry, { expected: this.#model.game, frozenPage: page });
    tab.push(entry);
    await this.#browser.load({ arrived });
  }
}
