// A stand-in service and device. Both are the real engine, with the real rules and macros. Their state is
// {board, log}: beside the rules' own state it lists each action that has been played, and what that showed.

import { Engine } from "../../../site/scripts/engine/engine.js";
import { readLink } from "../../../site/scripts/engine/links.js";
import { drawings } from "../../../site/scripts/engine/macros.js";
import { provide } from "../../../site/scripts/engine/provided.js";
import { pairsDrawings } from "../../../site/scripts/rules/pairs/on-device.js";
import { pairsWith } from "../../../site/scripts/rules/pairs/rules.js";
import { readSettings } from "../../../site/scripts/rules/pairs/settings.js";
import { isDeviceToken, readDeviceToken, writeDeviceToken } from "../../../site/scripts/storage/device-token.js";
import { hashOf, withSeed } from "../../support/js/chance.js";

const REFUSAL = '<div id="trouble" hx-swap-oob="outerMorph" data-cause="token"></div>';

/** Resolves to the parts that an engine for this kit is made from. */
export async function loadRules(kit, cards) {
  if (kit.name === "pairs") return { kit, readSettings, draw: pairsDrawings(kit), makeRules: pairsWith(cards, kit) };
  const { default: makeRules } = await import(`../../../site/scripts/rules/${kit.name}.js`);
  return { kit, readSettings: readLink, draw: drawings(kit, provide(kit)), makeRules };
}

/** Returns a short digest of what a player can tell from a board. In pairs, the cards that are down may yet change. */
function outcomeOf(board) {
  if (!board.slots) return hashOf(JSON.stringify(board)).toString(36);
  const faces = board.turned.map((card) => board.pairs[board.slots[card] >> 1]);
  return hashOf(JSON.stringify([board.turned, faces, board.owners, board.turn, board.moves])).toString(36);
}

/** Returns the same rules for a state that has a log. */
function withLog(rules) {
  const onBoard = (ask) => ask && (({ board }) => ask(board));
  const actions = {};
  for (const [name, act] of Object.entries(rules.actions)) {
    actions[name] = (state, value) => {
      const board = act(state.board, value);
      return { ...state, board, log: [...state.log, [`${name}=${value}`, outcomeOf(board)]] };
    };
  }
  return {
    game: rules.game,
    start: () => ({ board: rules.start(), log: [] }),
    actions,
    fits: onBoard(rules.fits),
    running: onBoard(rules.running),
    unfinished: onBoard(rules.unfinished),
    view({ board }, changes, whole) {
      const boards = changes.map(([before, after]) => [before.board, after.board]);
      return rules.view(board, boards, whole);
    },
  };
}

/** Returns the part of a service's token that the device reads, as games/pairs/state.py packs it. */
function packPairs({ phase, turn, moves, slips, lucky, seen, turned, memory, owners, forgotten }) {
  const zeros = (count) => Array(count).fill(0);
  const cards = (listed, size) => [...listed, ...Array(size - listed.length).fill(255)];
  const seenBits = seen.reduce((bits, isSeen, card) => bits + (isSeen << card), 0);
  const counters = [phase, turn, ...zeros(3), moves, ...zeros(3), slips, lucky];
  const bytes = [...zeros(54), ...counters, ...zeros(7), seenBits, ...cards(turned, 2), ...cards(memory, 6), ...owners, ...forgotten];
  return btoa(String.fromCharCode(...bytes));
}

export class Answerers {
  /** While it has, the service refuses every token. */
  hasWrongSecret = false;

  #parts;
  /** What each token of the service stands for. The real one works that out from its secret. */
  #signed = new Map();

  constructor(parts) {
    this.#parts = parts;
  }

  /** Returns the {board, log} in any token, or null for the empty one. */
  stateIn(token) {
    if (!token) return null;
    return readDeviceToken(isDeviceToken(token) ? token : this.#signed.get(token)).state;
  }

  /** Returns the markup of a page's empty board. */
  emptyBoard(query) {
    const engine = this.#engine(query, withLog);
    const play = withSeed("", () => engine.preview());
    return `${engine.draw.update(play)}${engine.draw.token_and_news(play, "")}`;
  }

  /** Returns the service's answer. It keeps no game, and its chance follows from the nonce alone. */
  askService(query, fields) {
    const form = new URLSearchParams(fields);
    const token = form.get("token");
    if (token && (this.hasWrongSecret || !this.#signed.has(token))) return REFUSAL;
    if (token) form.set("token", this.#signed.get(token));
    const nonce = this.stateIn(token)?.nonce ?? form.get("nonce") ?? "";
    const engine = this.#engine(query, (rules) => dealtBy(nonce, withLog(rules)));
    const { draw } = engine;
    engine.draw = {
      update: draw.update,
      say: draw.say,
      token_and_news: (play, said) => draw.token_and_news(this.#sign(play), said),
    };
    return engine.answer(form, null) + comfortNote(form);
  }

  /** Returns the function by which one page's device answers. It knows only what the page tells it. */
  newDevice(query) {
    const engine = this.#engine(query, (rules) => {
      const takeOver = (token, seen) => ({ board: rules.takeOver(token, seen), log: this.stateIn(token)?.log ?? [] });
      return { ...withLog(rules), takeOver: rules.takeOver && takeOver };
    });
    return (form, seen) => engine.answer(form, seen) + comfortNote(form);
  }

  #engine(query, wrap) {
    const { kit, readSettings: read, makeRules } = this.#parts;
    return new Engine({ ...this.#parts, settings: read(query, kit), makeRules: (...given) => wrap(makeRules(...given)) });
  }

  /** Puts a token of the service in the place of the engine's own. A tool's state goes beside it, unless that hides mines. */
  #sign(play) {
    if (!play.token) return play;
    const { state, elapsed } = readDeviceToken(play.token);
    const { name } = this.#parts.kit;
    const token = `${name === "pairs" ? packPairs(state.board) : name}.${this.#signed.size}`;
    this.#signed.set(token, writeDeviceToken({ state, elapsed }));
    const isHidden = name === "pairs" || (name === "mines" && play.running);
    return { ...play, token, seen: isHidden ? "" : JSON.stringify({ board: state.board, log: state.log }) };
  }
}

/** Returns rules whose chance follows from a nonce and the number of actions so far. */
function dealtBy(nonce, rules) {
  const actions = {};
  for (const [name, act] of Object.entries(rules.actions)) {
    actions[name] = (state, value) => withSeed(`${nonce} ${state.log.length}`, () => act(state, value));
  }
  return { ...rules, actions, start: () => ({ ...withSeed(nonce, rules.start), nonce }) };
}

/** Tells the screen which pace and name an answer was drawn with. */
const comfortNote = (form) => `<i id="comfort" data-reveal="${form.get("reveal") ?? ""}" data-name="${form.get("name1") ?? ""}">`;
