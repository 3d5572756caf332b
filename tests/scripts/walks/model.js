// What a player expects of her games. It knows nothing of tokens, queues or revisions: a game is the list of the
// taps that were taken, and what she has seen come of them.

const STOPPED_MODES = ["opening", "unreachable", "paused", "waiting", "reconnecting", "refused"];
const RESULTS_KEPT = 20;
const MODES_WITHOUT_TAPS = ["opening", "unreachable", "paused", "refused"];

const spelled = ({ name, value }) => `${name}=${value}`;
const slotOf = (id) => `pairs-site:game:${id}`;
const inOrder = (numbers) => String([...new Set(numbers)].sort());

export function expect(holds, fault) {
  if (!holds) throw new Error(fault);
}

class ExpectedGame {
  taps = [];
  /** Taps that wait to see whose turn it is. They may yet be taken. */
  held = [];
  /** What each tap was seen to do, and the face of each card that was seen. */
  outcomes = [];
  faces = {};
  /** The clock's last reading, while it counts towards a result. */
  time = 0;
  resultTime = null;
  isPaused = false;

  /** "yes" once she has asked for a new game in its place, and "perhaps" if another window has shown it since. */
  isAside = "no";
  /** Whether any window has come to its end, even a hidden one. */
  mayBeFinished = false;
  wasStored = false;

  /** Once storage has refused a game, a history entry may hold more of it than another page can know. */
  wasRefused = false;
  /** Whether two pages may therefore have gone separate ways. Each is then only held to itself. */
  hasForked = false;

  constructor(id, query) {
    this.id = id;
    this.query = query;
  }

  get isFinished() {
    return this.resultTime !== null;
  }

  startOver(taps) {
    Object.assign(this, { taps, outcomes: [], faces: {}, time: 0, resultTime: null, isPaused: null });
  }
}

export class Model {
  games = new Map();
  /** The first fault that was found where it could not be thrown. */
  fault = null;
  /** The rarer things that this walk has come to. */
  sights = new Set();

  #browser;

  constructor(browser) {
    this.#browser = browser;
    browser.onShown = (page, news) => this.#guarded(() => this.#shown(page, news));
    browser.time.onJump = (milliseconds) => this.#watchClocks(milliseconds);
    console.warn = (message, error) => this.#logged(message, error);
    globalThis.onunhandledrejection = ({ reason }) => (this.fault ??= reason);
    browser.disk.onRefusal = (slot) => this.#refused(slot);
  }

  /** The game on the page in front. */
  get game() {
    return this.#gameOn(this.#browser.page);
  }

  /** Checks that a history entry has brought its own game back. `isSameVisit` is true of a reload or another language. */
  returned(earlier, { isSameVisit }) {
    const { page } = this.#browser;
    this.#checkStorage();
    const mayBeGone = !earlier.taps.length || earlier.hasForked || (earlier.wasRefused && !isSameVisit);
    expect(page.saved.id === earlier.id || mayBeGone, "The history entry did not bring its game back.");
    if (page.saved.id === earlier.id && this.game.isFinished) this.sights.add("a result reopened");
    this.arrived({ isSameVisit: isSameVisit && page.saved.id === earlier.id });
  }

  /** Checks that a link has opened the game that was left unfinished there, if any was. */
  followedLink() {
    const { page, disk } = this.#browser;
    const certain = [...this.games.values()].filter((game) => game.query === page.query && !game.wasRefused && !disk.isBlocked);
    const waiting = certain.filter((game) => game.taps.length && game.isAside === "no" && !game.mayBeFinished);
    const opened = certain.find(({ id }) => id === page.saved.id);
    expect(page.saved.found || !waiting.length, "A link did not resume the unfinished game.");
    expect(opened?.isAside !== "yes", "A link resumed a game that was set aside.");
    expect(!opened?.isFinished, "A link resumed a finished game.");
    this.arrived({ isSameVisit: false });
  }

  /** Notes that she has asked for a new game at this query. */
  askedForNewGame(query) {
    for (const game of this.games.values()) {
      if (game.query !== query || this.#browser.disk.isBlocked) continue;
      game.isAside = game.mayBeFinished ? "perhaps" : "yes";
    }
  }

  /** Notes that another page is in front, and checks it. */
  arrived({ isSameVisit }) {
    this.#checkStorage();
    const { game } = this;
    if (game.isAside === "yes") game.isAside = "perhaps";
    if (game.wasRefused && !isSameVisit) game.hasForked = true;
    if (game.hasForked) game.startOver(this.#tapsOn(this.#browser.page));
    // A history entry cannot be written as its page goes, so it lacks the time since the last change.
    if (game.wasRefused) game.time = 0;
    if (!game.taps.length) game.isPaused = null;
    this.check();
  }

  /** Makes a tap in the page in front, and checks whether it should have been taken. */
  tap(action) {
    const { game, screen } = this.#browser.page;
    const { mode, moves, pending } = game;
    const { lockedFor, buttonLocks, stepAfter, tapsLeft } = screen.marks;
    const isFree = mode.name === "playing" && !pending.length && !lockedFor && !buttonLocks.size && stepAfter === null && tapsLeft !== 0;
    game.tap(action);
    const isTaken = game.moves.length > moves.length;
    expect(isTaken || !isFree, "A tap on a free board was not taken.");
    expect(!isTaken || !MODES_WITHOUT_TAPS.includes(mode.name), `A tap was taken in the mode ${mode.name}.`);
    expect(!isTaken || mode.name !== "waiting" || !action.button, "A button was taken while the game waited for the line.");
    if (isTaken && stepAfter === null) this.#take(this.game, [spelled(action)]);
    if (game.pending.length > pending.length && !isTaken) this.game.held.push(spelled(action));
  }

  /** Checks all that must hold between two steps. */
  check() {
    if (this.fault) throw this.fault;
    const { page } = this.#browser;
    this.#checkStorage();
    if (page.isSwapping) return;
    const { mode } = page.game;
    this.sights.add(mode.name);
    if (page.game.isRescued) this.sights.add("a takeover");
    expect(page.drawnMode === mode, `The screen shows the mode ${page.drawnMode?.name}, and the game is ${mode.name}.`);
    // A page that was refused follows no other window. A reload must bring all of its game back.
    if (mode.name === "refused") return;
    this.#checkTaps(page);
    this.#checkTime(page);
    if (mode.showsBoard) this.#checkBoard(page);
  }

  /** Checks that a page on a good line has caught up with its player. */
  checkAtRest() {
    const { game, screen } = this.#browser.page;
    expect(["playing", "paused", "finished"].includes(game.mode.name), `The game is still ${game.mode.name} on a good line.`);
    expect(!game.pending.length, "A tap is still unanswered on a good line.");
    const { reveal = "1", name = "" } = screen.elements.get("comfort") ?? {};
    const isDrawnRightly = !("reveal" in game.comfort) || (reveal === game.comfort.reveal && name === game.comfort.name1);
    expect(isDrawnRightly, "The board is drawn with another comfort than the game has.");
  }

  #gameOn({ saved, query }) {
    if (!this.games.has(saved.id)) this.games.set(saved.id, new ExpectedGame(saved.id, query));
    const game = this.games.get(saved.id);
    if (this.#browser.disk.isBlocked) game.wasRefused = true;
    return game;
  }

  /** Returns the taps that a page would have played once all were answered. */
  #tapsOn({ game }) {
    const { token } = Object.fromEntries(game.plainFields);
    const log = this.#browser.answerers.stateIn(token)?.log ?? [];
    return [...log.map(([tap]) => tap), ...game.moves.map(spelled)];
  }

  #take(game, taps) {
    game.taps = [...game.taps, ...taps];
    game.resultTime = null;
  }

  #checkTaps(page) {
    const game = this.#gameOn(page);
    const taps = this.#tapsOn(page);
    if (game.hasForked && page.game.mode.name === "opening") game.startOver(taps);
    const difference = `She made [${game.taps}], and the game has [${taps}].`;
    const hasAll = game.taps.every((tap, at) => taps[at] === tap);
    expect(hasAll, `A tap was lost. ${difference}`);
    const further = taps.slice(game.taps.length);
    for (const tap of further.filter((each) => each !== "step=1")) {
      expect(game.held.includes(tap), `A tap was doubled or made up. ${difference}`);
      game.held.splice(0, game.held.indexOf(tap) + 1);
      this.sights.add("a held tap");
    }
    if (further.length) this.#take(game, further);
  }

  #checkBoard(page) {
    const game = this.#gameOn(page);
    const { marks } = page.screen;
    const { board, log = [] } = this.#browser.answerers.stateIn(marks.token) ?? {};
    const isAsSeen = game.outcomes.every((outcome, at) => log[at]?.[1] === outcome);
    expect(isAsSeen, "What she had seen has changed, or has been taken back.");
    game.outcomes = log.map(([, outcome]) => outcome);
    for (const [card, [face]] of Object.entries(marks.faces)) {
      expect((game.faces[card] ??= face) === face, `Card ${card} was ${game.faces[card]}, and is now ${face}.`);
    }
    const open = board?.owners ? [...board.turned, ...board.owners.keys().filter((card) => board.owners[card])] : (board?.opened ?? []);
    expect(inOrder(page.screen.uncovered()) === inOrder(open), "The screen shows other cards or cells than are open.");

    const isPaused = page.game.mode.name === "paused";
    expect((game.isPaused ??= isPaused) === isPaused, "A pause was lost or made up.");
    const isFinished = Boolean(marks.token) && !marks.unfinished && log.length === game.taps.length;
    expect(isPaused || isFinished === (page.game.mode.name === "finished"), "The mode and the board disagree about the game's end.");
    if (isFinished) expect((game.resultTime ??= marks.elapsed) === marks.elapsed, "The time of a result has changed.");
  }

  /** A result has the time of its last tap, so the clock may go back by as long as that answer took. */
  #checkTime(page) {
    const game = this.#gameOn(page);
    const { elapsed, mode } = page.game;
    const counts = mode.showsBoard ? page.screen.marks.running : game.time > 0 && !game.mayBeFinished;
    expect(!counts || elapsed >= game.time, `The clock went back from ${game.time} to ${elapsed}.`);
    game.time = counts ? elapsed : 0;
  }

  #checkStorage() {
    const { local, quota } = this.#browser.disk;
    for (const game of this.games.values()) {
      const isStored = local.getItem(slotOf(game.id)) !== null;
      expect(isStored || !game.wasStored || game.mayBeFinished, "An unfinished game was dropped.");
      const hasGivenWay = game.wasStored && !isStored;
      game.wasStored = isStored;
      if (!hasGivenWay) continue;
      expect(quota < Infinity || this.games.size > RESULTS_KEPT, "A result was dropped while there was room.");
      // A window that had not come to the end can no longer learn of it.
      game.wasRefused = true;
      const isInEntry = this.#browser.tabs.some(({ page }) => page.saved?.id === game.id && page.saved.isInEntry);
      if (!isInEntry) game.hasForked = true;
      this.sights.add("a finished game giving way");
    }
  }

  #shown(page, { isResumed }) {
    const game = this.#gameOn(page);
    const { token, unfinished } = page.screen.marks;
    if (token && !unfinished) game.mayBeFinished = true;
    if (!page.isVisible) return;
    if (isResumed && game.hasForked) game.startOver(this.#tapsOn(page));
    this.check();
  }

  #watchClocks(milliseconds) {
    const pages = this.#browser.tabs.map(({ page }) => page).filter((page) => page?.game && !page.isSwapping);
    const before = pages.map(({ game }) => game.elapsed);
    return () => pages.forEach((page, at) => this.#guarded(() => checkClock(page, page.game.elapsed - before[at], milliseconds)));
  }

  #refused(slot) {
    const game = [...this.games.values()].find(({ id }) => slotOf(id) === slot);
    if (!game) return;
    game.wasRefused = true;
    this.sights.add("a refused save");
  }

  #logged(message, error) {
    const isExpected = error instanceof DOMException || message.includes("load the device's engine");
    if (!isExpected) this.fault ??= error;
  }

  #guarded(check) {
    try {
      check();
    } catch (error) {
      this.fault ??= error;
    }
  }
}

function checkClock({ game, screen, isVisible }, gained, passed) {
  const { name } = game.mode;
  const stands = !isVisible || STOPPED_MODES.includes(name) || name === "finished";
  expect(!stands || gained === 0, `The clock ran in the mode ${name}, in a ${isVisible ? "visible" : "hidden"} page.`);
  expect(stands || !screen.marks.running || gained === passed, `The clock stood in the mode ${name}.`);
}
