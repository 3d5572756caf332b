// Answers a game's posts as the service would, for one choice of settings.

import { drawings } from "../../engine/macros.js";
import { isDeviceToken, readDeviceToken, writeToken } from "../../storage/device-token.js";
import { deal } from "./deal.js";
import { writeLayout } from "./layout.js";
import { provideForPairs } from "../../engine/provided-for-pairs.js";
import { act } from "./rules.js";
import { makeGame } from "./settings.js";
import { Phase, isOver, isRunning, readServiceToken, startingState } from "./state.js";
import { viewOf } from "./view.js";

const ACTIONS = ["card", "close", "step", "look"];
const PRACTICE_MACROS = ["mastery", "practice_hint", "practice_marks", "practice_result", "round_end"]; // they come with practice

export function pairsDrawings(kit, pictures) {
  const later = Object.fromEntries(PRACTICE_MACROS.map((key) => [key, (...values) => draw[key](...values)]));
  const draw = drawings(kit, { ...provideForPairs(kit, pictures), ...later });
  return draw;
}

export class Engine {
  #kit;
  #dealt = null; // the same for every request that still has the service's token

  /** `cards` describes the theme or the deck. */
  constructor({ kit, settings, cards, pictures }) {
    this.#kit = kit;
    this.game = makeGame(settings, cards, kit);
    this.draw = pairsDrawings(kit, pictures);
  }

  /** The board before the first action. */
  preview() {
    const { setup } = this.game;
    return { ...this.#play([{ ...startingState(setup), ...(setup.face_up && deal(setup, {})) }], true), token: "" };
  }

  /** `faces` are those that the service has shown of this game. Null means that its theme has been edited since. */
  answer(form, faces) {
    const { game, draw } = this;
    const trail = [this.#open(form.get("token"), faces)];
    const known = game.setup.theme.families.flat().map(({ id }) => id);
    if (!trail[0].pairs.every((id) => known.includes(id)) || trail[0].owners.length !== 2 * game.setup.pairs) return null;
    for (const field of form) {
      if (ACTIONS.includes(field[0])) trail.push(act(game.setup, trail[trail.length - 1], field, this.#kit.odds));
    }
    const play = this.#play(trail, form.has("redraw"), Number(form.get("ms")));
    return `${draw.update(play)}${draw.token_and_news(play, draw.say(play))}`;
  }

  #open(token, faces) {
    const { setup } = this.game;
    if (isDeviceToken(token)) return readDeviceToken(token);
    this.#dealt ??= deal(setup, this.game.carried ?? faces);
    return { ...(token ? readServiceToken(token) : startingState(setup)), ...this.#dealt };
  }

  #play(trail, whole, reportedTime) {
    const { game } = this;
    const state = trail[trail.length - 1];
    const elapsed = trail.some(isRunning) ? reportedTime : state.elapsed;
    const looked = game.setup.look && state.phase !== Phase.BEFORE_LOOK;
    return {
      game,
      view: viewOf(game.setup, trail, whole, this.#kit),
      token: writeToken({ ...state, elapsed }),
      deal_code: isOver(state) && !game.portable && !game.setup.theme.photos ? writeLayout(state, game.setup.theme) : "",
      elapsed,
      running: isRunning(state),
      unfinished: isRunning(state) || (looked && !isOver(state)),
    };
  }
}
