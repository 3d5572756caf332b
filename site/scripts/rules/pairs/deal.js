// Deals late. A card that nobody has seen has no identity yet, so the faces seen stay and the rest is dealt
// afresh: their missing partners, and pairs from families not yet on the board. The odds stay the same.

import { choice, shuffled } from "../../engine/chance.js";
import { inHalves } from "./halves.js";

const EASY_START = 10;

/**
 * `faces` has [pair's id, side] for each card seen. Returns the pairs' ids, and for each card its slot:
 * twice its pair's index, plus 1 for the second side.
 */
export function deal(setup, faces) {
  const { theme, selected, pairs: count } = setup;
  const pairs = [];
  const slots = Array(2 * count).fill(null);
  for (const [card, [id, side]] of Object.entries(faces)) {
    if (!pairs.includes(id)) pairs.push(id);
    const slot = 2 * pairs.indexOf(id) + side;
    slots[card] = slots.includes(slot) ? slot ^ 1 : slot; // two alike sides both say that they are the first
  }
  const families = selected ?? theme.families;
  const pool = theme.graded ? families.slice(0, Math.max(EASY_START, count + 2)) : families;
  const unused = pool.filter((family) => !family.some(({ id }) => pairs.includes(id)));
  pairs.push(...shuffled(unused).slice(0, count - pairs.length).map((family) => choice(family).id));
  const free = shuffled([...slots.keys()].filter((slot) => !slots.includes(slot)));
  if (setup.face_up && free.length === slots.length) return { pairs, slots: inHalves(free, setup) };
  return { pairs, slots: slots.map((slot) => slot ?? free.pop()) };
}
