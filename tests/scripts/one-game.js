// Plays one game, step by step, in the browser of the walks. Their model checks each step too.

import { comfortIn } from "../../site/scripts/shared/game-key.js";
import { loadRules } from "./walks/answerers.js";
import { Browser, entryFor } from "./walks/browser.js";
import { KINDS } from "./walks/kinds.js";
import { Model } from "./walks/model.js";
import { Player } from "./walks/player.js";

/** The device's engine has come by this many milliseconds after a page has opened. */
const ENGINE_READY = 1000;

let browser;
let model;
let player;

export async function open(game, query, { kit, cards }) {
  browser = new Browser({ ...KINDS[game], queries: [query] }, await loadRules(kit, cards), 1);
  model = new Model(browser);
  player = new Player(browser, model);
  browser.line.steadyDelay = 10;
  browser.addTab(entryFor(query, comfortIn(query)));
  await browser.load({ arrived: () => model.followedLink() });
  await player.wait(ENGINE_READY);
  browser.line.requests = 0;
}

/** Returns the two cards of each pair that the service will deal. */
export function pairs() {
  const { answerers, page } = browser;
  const answer = answerers.askService(page.query, [...page.game.plainFields, ["card", "0"]]);
  const { slots } = answerers.stateIn(/id="token"[^>]* value="([^"]*)"/.exec(answer)[1]).board;
  return slots.map((slot, card) => [card, slots.indexOf(slot ^ 1)]).filter(([card, partner]) => card < partner);
}

/** No time passes between the taps. */
export async function press(name, ...values) {
  for (const value of values) {
    await browser.inPage(() => model.tap({ name, value: String(value), button: `${name}-${value}` }));
  }
  model.check();
}

/** Takes one of the steps in walks/player.js. */
export async function take(step, ...values) {
  await player[step](...values);
  model.check();
}

export function delayAnswers(milliseconds) {
  browser.line.steadyDelay = milliseconds;
}

export function shown() {
  const { game, screen, connection } = browser.page;
  const { moves, turn, scores } = screen.elements.get("status");
  return {
    mode: game.mode.name,
    open: screen.uncovered().sort(),
    moves: Number(moves),
    turn: Number(turn),
    scores,
    pending: game.pending.map(({ value }) => value),
    elapsed: game.elapsed,
    time: screen.marks.elapsed,
    engine: connection.isOnDevice ? "device" : "service",
    requests: browser.line.requests,
  };
}
