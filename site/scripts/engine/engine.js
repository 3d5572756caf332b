// @ts-check
// The device's engine. It answers any game's posts as the service would, from that game's module in rules/.

import { comfortIn } from "../shared/game-key.js";
import { isDeviceToken, readDeviceToken, writeDeviceToken } from "../storage/device-token.js";
import * as usualChance from "./chance.js";
import { gameOf, queryOf, readLink } from "./links.js";

/** @import { Seen } from "../storage/game-slots.js" */

/** @typedef {{choices: Record<string, string>, texts: Record<string, string>, notices: object[]}} Settings */

/** @typedef {Record<string, (...values: any[]) => unknown>} Drawings The page's macros by name. */

/**
 * What a module in rules/ gives for one choice of settings. docs/adding-a-game.md describes it. A state is plain JSON.
 * @typedef {object} Rules
 * @property {object} [game] The further fields that the macros read of `game`.
 * @property {() => any} start
 * @property {(token: string, seen: Seen) => any} [takeOver] Returns the state of a game that the service has shown so far.
 * @property {(state: any) => boolean} [fits] Says whether a state can be played with today's cards.
 * @property {Record<string, (state: any, value: string) => any>} actions
 * @property {(state: any) => boolean} [running]
 * @property {(state: any) => boolean} [unfinished]
 * @property {(state: any, changes: any[][], whole: boolean) => object} view
 * @property {(state: any) => string} [dealCode] Returns the code by which a link starts this same deal.
 */

/**
 * @typedef {object} EngineParts
 * @property {any} kit What the service has exported of the game: its options, formats and macros.
 * @property {Drawings} draw
 * @property {Settings} settings
 * @property {(choices: Settings["choices"], chance: typeof usualChance, settings: Settings) => Rules} makeRules
 * @property {(query: string, kit: any) => Settings} [readSettings] For a game whose settings can clash.
 * @property {typeof usualChance} [chance]
 */

export class Engine {
  draw;
  /**
   * What the macros know as `game`.
   * @type {any}
   */
  game;
  /**
   * The state that the latest post has led to.
   * @type {any}
   */
  latestState = null;

  #parts;
  /** @type {Rules} */
  #rules;
  /** The settings that the rules were made for. */
  #query = "";

  /**
   * The state that the last post started from, and what each of its actions made of the state before it. The next post
   * may repeat any of those actions, also from a later token, and chance must then fall the same way.
   * @type {{origin: string, first: any, outcomes: Map<string, any>}}
   */
  #last = { origin: "", first: null, outcomes: new Map() };

  /** @param {EngineParts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.draw = parts.draw;
    this.#rules = this.#setUp(parts.settings);
    this.#query = this.game.query();
  }

  /** Returns the board before the first action. */
  preview() {
    return { ...this.#play([this.#rules.start()], true, 0), token: "" };
  }

  /**
   * Returns the parts of the board that a post changes, or null if the game's cards have been edited since.
   * @param {URLSearchParams} form
   * @param {Seen | null} seen
   */
  answer(form, seen) {
    this.#followComfort(form);
    const token = form.get("token") ?? "";
    const actions = [...form].filter(([name]) => name in this.#rules.actions);
    const trail = this.#trail(`${token} ${form.get("nonce")}`, actions, () => this.#stateIn(token, seen ?? {}));
    if (!trail) return null;
    this.latestState = trail[trail.length - 1];

    const elapsed = this.#elapsed(token, trail, Number(form.get("ms")));
    const play = this.#play(trail, form.has("redraw"), elapsed);
    // Drawing a board again does not begin its game.
    if (!token && !actions.length && form.has("redraw")) play.token = "";
    return `${this.draw.update(play)}${this.draw.token_and_news(play, this.draw.say(play))}`;
  }

  /** @param {Settings} settings */
  #setUp(settings) {
    const { kit, makeRules, chance = usualChance } = this.#parts;
    const rules = makeRules(settings.choices, chance, settings);
    this.game = { ...gameOf(settings, kit), ...rules.game };
    return rules;
  }

  /** @param {URLSearchParams} form */
  #followComfort(form) {
    const { kit, settings, readSettings = readLink } = this.#parts;
    const query = queryOf(settings, kit, comfortIn(String(form)));
    if (query === this.#query) return;
    this.#rules = this.#setUp(readSettings(query, kit));
    this.#query = query;
  }

  /**
   * @param {string} token
   * @param {Seen} seen
   */
  #stateIn(token, seen) {
    if (isDeviceToken(token)) return readDeviceToken(token).state;
    if (this.#rules.takeOver) return this.#rules.takeOver(token, seen);
    return token ? JSON.parse(String(seen.seen)) : this.#rules.start();
  }

  /**
   * Returns the state in the token, and then the state after each action.
   * @param {string} origin Two posts with the same origin start from the same state.
   * @param {[string, string][]} actions
   * @param {() => any} firstState
   */
  #trail(origin, actions, firstState) {
    const first = origin === this.#last.origin ? this.#last.first : firstState();
    if (this.#rules.fits && !this.#rules.fits(first)) return null;
    const trail = [first];
    const outcomes = new Map();
    for (const [name, value] of actions) {
      const before = trail[trail.length - 1];
      const move = JSON.stringify([before, name, value]);
      const after = this.#last.outcomes.get(move) ?? this.#rules.actions[name](before, value);
      // The view knows an idle action by its returning the very same state.
      if (after !== before) outcomes.set(move, after);
      trail.push(after);
    }
    this.#last = { origin, first, outcomes };
    return trail;
  }

  /**
   * Returns the playing time. As on the service, the browser's word counts only while the game's clock runs.
   * @param {string} token
   * @param {any[]} trail
   * @param {number} reported
   */
  #elapsed(token, trail, reported) {
    const { running } = this.#rules;
    if (!running) return 0;
    if (trail.some(running)) return reported;
    if (isDeviceToken(token)) return readDeviceToken(token).elapsed;
    // The browser's clock has stopped at the time that is in the service's token.
    return token ? reported : 0;
  }

  /**
   * Returns what the macros know as `play`.
   * @param {any[]} trail
   * @param {boolean} whole
   * @param {number} elapsed
   */
  #play(trail, whole, elapsed) {
    const rules = this.#rules;
    const state = trail[trail.length - 1];
    const running = Boolean(rules.running?.(state));
    const changes = trail.slice(1).map((after, at) => [trail[at], after]);
    return {
      game: this.game,
      view: rules.view(state, changes, whole),
      token: writeDeviceToken({ state, elapsed }),
      deal_code: rules.dealCode?.(state) ?? "",
      whole,
      elapsed,
      running,
      unfinished: rules.unfinished?.(state) ?? running,
    };
  }
}
