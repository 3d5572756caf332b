// @ts-check
// Pairs as a module of rules, like those of the tools. Unlike them it needs its cards, so it is made for one theme or deck.

import { deal } from "./deal.js";
import { writeLayout } from "./layout.js";
import { act } from "./moves.js";
import { makeGame } from "./settings.js";
import { Phase, isOver, isRunning, readServiceToken, startingState } from "./state.js";
import { viewOf } from "./view.js";

/** @import { EngineParts } from "../../engine/engine.js" */

const ACTIONS = ["card", "close", "step", "look"];

/**
 * @param {any} cards The theme or the deck, as device/kit.py describes it.
 * @param {any} kit
 * @returns {EngineParts["makeRules"]}
 */
export function pairsWith(cards, kit) {
  const knownPairs = new Set(cards.families.flat().map((/** @type {{id: string}} */ pair) => pair.id));

  return (choices, chance, settings) => {
    const game = makeGame(settings, cards, kit);
    const { setup } = game;

    /** @param {string} name */
    const actionNamed = (name) => (/** @type {any} */ state, /** @type {string} */ value) =>
      act(setup, state, [name, value], kit.odds);

    return {
      game,
      start: () => startingState(setup, deal(setup, {})),
      // The service never sends a hidden card, so those that nobody has seen are dealt afresh.
      takeOver(token, seen) {
        const dealt = deal(setup, game.carried ?? seen);
        return token ? { ...readServiceToken(token), ...dealt } : startingState(setup, dealt);
      },
      fits: (state) =>
        state.owners.length === 2 * setup.pairs && state.pairs.every((/** @type {string} */ id) => knownPairs.has(id)),
      actions: Object.fromEntries(ACTIONS.map((name) => [name, actionNamed(name)])),
      running: isRunning,
      unfinished(state) {
        const hasLooked = setup.look && state.phase !== Phase.BEFORE_LOOK;
        return isRunning(state) || (hasLooked && !isOver(state));
      },
      view(state, changes, whole) {
        const trail = [...changes.map(([before]) => before), state];
        return viewOf(setup, trail, whole, kit);
      },
      dealCode(state) {
        const canBeShared = isOver(state) && !game.portable && !setup.theme.photos;
        return canBeShared ? writeLayout(state, setup.theme) : "";
      },
    };
  };
}
