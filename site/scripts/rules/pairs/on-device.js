// @ts-check
// Gives the device's engine the rules of pairs, and what their macros call.

import { Engine } from "../../engine/engine.js";
import { drawings } from "../../engine/macros.js";
import { provideForPairs } from "../../engine/provided-for-pairs.js";
import { pairsWith } from "./rules.js";
import { readSettings } from "./settings.js";

/** @import { Drawings, Settings } from "../../engine/engine.js" */

/** These macros are added to the kit only when a practice or the child's view is opened. */
const LATER_MACROS = [
  ...["mastery", "practice_marks", "practice_news", "practice_result", "round_end", "whose_round"],
  ...["child_board", "child_update", "beside_child"],
];

/**
 * @param {any} kit
 * @param {Record<string, string>} [pictures] Another address for each picture that travels with the page.
 * @returns {Drawings}
 */
export function pairsDrawings(kit, pictures) {
  /** @type {Drawings} */
  const later = {};
  for (const name of LATER_MACROS) later[name] = (...values) => draw[name](...values);
  /** @type {Drawings} */
  const draw = drawings(kit, { ...provideForPairs(kit, pictures), ...later });
  return draw;
}

/** @param {{kit: any, settings: Settings, cards: any, pictures?: Record<string, string>}} parts */
export function pairsEngine({ kit, settings, cards, pictures }) {
  return new Engine({
    kit,
    settings,
    readSettings,
    draw: pairsDrawings(kit, pictures),
    makeRules: pairsWith(cards, kit),
  });
}
