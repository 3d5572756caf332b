// Answers a related tool's posts as the service would, by its module in rules/. docs/adding-a-game.md describes one.

import * as usualChance from "./chance.js";
import { gameOf } from "./links.js";
import { drawings } from "./macros.js";
import { provide } from "./provided.js";
import { isDeviceToken, readDeviceToken, writeToken } from "../storage/device-token.js";

export class ToolEngine {
  #rules;
  #asked = { token: null, trail: [] }; // a request repeats the actions of one that was not yet answered, and must agree with it

  constructor({ kit, settings, makeRules, chance = usualChance }) {
    this.#rules = makeRules(settings.choices, chance);
    this.game = { ...gameOf(settings, kit), ...this.#rules.game };
    this.draw = drawings(kit, provide(kit));
  }

  /** The board before the first action. */
  preview() {
    return { ...this.#play([this.#rules.start()], true, 0), token: "" };
  }

  /** `seen` is the state that came with the service's token. */
  answer(form, { seen }) {
    const { draw } = this;
    const token = form.get("token");
    const kept = isDeviceToken(token) ? readDeviceToken(token) : { state: token ? JSON.parse(seen) : this.#rules.start(), elapsed: 0 };
    const actions = [...form].filter(([action]) => action in this.#rules.actions);
    const asked = [token, form.get("nonce")].join();
    const trail = this.#asked.token === asked ? this.#asked.trail.slice(0, actions.length + 1) : [kept.state];
    for (const [action, value] of actions.slice(trail.length - 1)) trail.push(this.#rules.actions[action](trail[trail.length - 1], value));
    const elapsed = trail.some((state) => this.#rules.running?.(state)) ? Number(form.get("ms")) : kept.elapsed;
    const play = this.#play(trail, form.has("redraw"), elapsed);
    this.#asked = { token: play.token === token ? null : asked, trail };
    return `${draw.update(play)}${draw.token_and_news(play, draw.say(play))}`;
  }

  #play(trail, whole, elapsed) {
    const state = trail[trail.length - 1];
    const running = Boolean(this.#rules.running?.(state));
    const changes = trail.slice(1).map((after, at) => [trail[at], after]);
    const view = this.#rules.view(state, changes, whole);
    return { game: this.game, view, token: writeToken({ state, elapsed }), elapsed, running, unfinished: this.#rules.unfinished?.(state) ?? running };
  }
}
