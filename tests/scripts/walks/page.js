// One loaded page. It puts the real state, transport and storage together, as play/game.js and board/board.js do.

import { USUAL_COMFORT, comfortIn } from "../../../site/scripts/shared/game-key.js";
import { comfortWith } from "../../../site/scripts/state/comfort.js";
import { Game } from "../../../site/scripts/state/game.js";
import { SavedGame } from "../../../site/scripts/state/saved-game.js";
import { readAnswer } from "../../../site/scripts/transport/answers.js";
import { Connection } from "../../../site/scripts/transport/connection.js";
import { Device } from "../../../site/scripts/transport/device.js";
import { Screen } from "./screen.js";

/** The page is idle, and fetches the device's engine, this many milliseconds after it has opened. */
const IDLE = 300;

export class Page {
  /** A page that has been left is frozen. Back may thaw it. */
  isFrozen = false;
  isSwapping = false;

  /** The mode in which the screen was last told to draw the game. */
  drawnMode = null;

  #browser;

  constructor(browser, tab) {
    this.#browser = browser;
    this.tab = tab;
  }

  get isVisible() {
    return this.tab === this.#browser.tab && !this.isFrozen;
  }

  /** Opens the game at the address of the tab's history entry. */
  open() {
    const { kind, answerers, line } = this.#browser;
    const { entry } = this.tab;
    this.query = entry.query;
    this.screen = new Screen(answerers.emptyBoard(this.query), kind.game !== "pairs");
    this.saved = new SavedGame({ key: `${kind.game}?${this.query}`, token: "", afresh: entry.asksForNewGame });
    entry.asksForNewGame = false;

    const cameFromOfflineCopy = line.isDead;
    const device = new Device(() => this.#fetchEngine(cameFromOfflineCopy));
    this.connection = new Connection({ service: { answer: (question) => this.#post(question) }, device, cameFromOfflineCopy });
    const page = { ...this.#comfortOnArrival(entry.comfort), marks: this.screen.marks, isServiceOnly: kind.isServiceOnly };
    this.game = new Game({ page, saved: this.saved, connection: this.connection, screen: this.#screenForGame() });
    device.onSettled = () => this.game.deviceSettled();
    this.game.open({ isOnline: line.isOnline, isVisible: true });
    setTimeout(() => device.load(), this.connection.isOnDevice ? 0 : IDLE);
  }

  #comfortOnArrival(inAddress) {
    const offered = this.#browser.kind.game === "pairs" ? ["engine", "reveal", "name1"] : ["engine"];
    const suggested = this.saved.arrival === "reopened" ? {} : inAddress;
    const comfort = comfortWith(offered, { ...this.saved.found?.comfort, ...suggested });
    const drawn = { ...USUAL_COMFORT, ...comfortIn(this.query) };
    return { comfort, isDrawnWithOtherComfort: offered.some((name) => name !== "engine" && comfort[name] !== drawn[name]) };
  }

  async #post({ fields }) {
    const { line, answerers } = this.#browser;
    const roundTrip = await line.roundTrip();
    return roundTrip === null ? null : { ...readAnswer(answerers.askService(this.query, fields)), roundTrip };
  }

  async #fetchEngine(isKept) {
    const { line, time, answerers } = this.#browser;
    if (isKept) await time.sleep(30);
    else if ((await line.roundTrip()) === null) throw new TypeError("Failed to fetch");
    return answerers.newDevice(this.query);
  }

  #screenForGame() {
    return {
      draw: () => (this.drawnMode = this.game.mode),
      swapIn: (answer) => this.#swapIn(answer),
      shown: (news) => this.#browser.onShown(this, news),
      noService() {
        throw new Error("The walk's host has a service.");
      },
    };
  }

  async #swapIn({ html }) {
    const { swapTime, time } = this.#browser;
    this.isSwapping = true;
    if (swapTime) await time.sleep(swapTime);
    this.isSwapping = false;
    return this.screen.swapIn(html);
  }
}
