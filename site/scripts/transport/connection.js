// @ts-check
// Decides who answers one game. The service does, until the line fails it or the player chooses the device.
// A game that the device has played stays there, because only the device knows how it dealt the unseen cards.

import { readPreferences, writePreferences } from "../storage/preferences.js";

/** @import { Answer, Answerer, Question } from "./answers.js" */
/** @import { Device } from "./device.js" */

/**
 * What the game tells its connection.
 * @typedef {object} Situation
 * @property {string} choice The setting `engine`: "auto", "device" or "server".
 * @property {boolean} canHandOver Whether the device would know enough to play on.
 * @property {boolean} isTiedToDevice Whether only the device can play on.
 * @property {boolean} hasBegun
 * @property {boolean} isAwaitingAnswer
 * @property {boolean} isOnline
 */

const SLOW = 250;
const SLOW_IN_A_ROW = 2;

/** @implements {Answerer} */
export class Connection {
  /** Whether the device answers. */
  isOnDevice = false;

  #service;
  #device;
  #cameFromOfflineCopy;
  #slowAnswers = 0;
  #hasGivenUpOnService = false;
  #hasStartedOnDevice = false;
  #wasSlowLastTime = readPreferences().slowLine === true;

  /**
   * @param {{service: Answerer, device: Device, cameFromOfflineCopy?: boolean}} answerers
   */
  constructor({ service, device, cameFromOfflineCopy = false }) {
    this.#service = service;
    this.#device = device;
    this.#cameFromOfflineCopy = cameFromOfflineCopy;
  }

  /** @param {Question} question */
  async answer(question) {
    if (this.isOnDevice) return this.#device.answer(question);
    const answer = await this.#service.answer(question);
    if (answer?.kind === "board" && !this.isOnDevice) this.#noteSpeed(answer);
    return answer;
  }

  /** Lets the device take over as soon as it can. */
  giveUpOnService() {
    this.#hasGivenUpOnService = true;
    this.#device.load();
  }

  /**
   * Says whether the device may play this game, now or once its engine has come.
   * @param {Situation} situation
   */
  deviceCanPlay({ choice, canHandOver, isTiedToDevice }) {
    if (isTiedToDevice) return true;
    return canHandOver && choice !== "server" && this.#device.status !== "unable";
  }

  /**
   * Says whether neither the service nor the device can answer.
   * @param {Situation} situation
   */
  isCutOff(situation) {
    return !situation.isOnline && (!this.deviceCanPlay(situation) || this.hasDeviceFailed);
  }

  /**
   * Chooses who answers from now on, and says whether that has changed.
   * @param {Situation} situation
   */
  choose(situation) {
    const wasOnDevice = this.isOnDevice;
    this.isOnDevice = this.#needsDevice(situation);
    if (!situation.hasBegun) this.#hasStartedOnDevice = this.isOnDevice;
    return this.isOnDevice !== wasOnDevice;
  }

  /**
   * After a game on a slow line, the next one starts on the device. This times one empty post, which ends that
   * if the line has become quick.
   * @param {Situation} situation
   */
  async timeTheLine(situation) {
    const isWorthTiming = this.#wasSlowLastTime && situation.choice === "auto" && !situation.isTiedToDevice;
    if (!isWorthTiming || !this.deviceCanPlay(situation)) return;
    const answer = await this.#service.answer({ fields: [], seen: null });
    if (answer?.roundTrip === undefined || answer.roundTrip > SLOW) return;
    this.#wasSlowLastTime = false;
    writePreferences({ slowLine: undefined });
  }

  /** Whether the device's engine could not be fetched, as on a line that died in the first seconds of a visit. */
  get hasDeviceFailed() {
    return this.#device.status === "failed";
  }

  /** Whether the device has taken over a game that the service was meant to play. */
  get isRescue() {
    return this.isOnDevice && !this.#hasStartedOnDevice;
  }

  /** @param {Situation} situation */
  #needsDevice(situation) {
    if (situation.isTiedToDevice) return true;
    if (!this.deviceCanPlay(situation) || this.hasDeviceFailed) return false;
    if (situation.choice === "device") return true;
    // The device has been asked, and its answer will tie the game to it.
    if (this.isOnDevice && situation.isAwaitingAnswer) return true;
    if (situation.isAwaitingAnswer && (!situation.isOnline || this.#cameFromOfflineCopy)) return true;
    // While the engine is still on its way, the service may well answer first.
    if (this.#device.status !== "ready") return false;
    return this.#hasGivenUpOnService || (this.#wasSlowLastTime && !situation.hasBegun);
  }

  /** @param {Answer} answer */
  #noteSpeed({ roundTrip = 0 }) {
    this.#slowAnswers = roundTrip > SLOW ? this.#slowAnswers + 1 : 0;
    if (this.#slowAnswers !== SLOW_IN_A_ROW) return;
    this.giveUpOnService();
    writePreferences({ slowLine: true });
  }
}
