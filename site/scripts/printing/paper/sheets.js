// @ts-check
// Chooses the pairs to print, and lays their cards out on sheets, as printing/views.py and sheets.py do.

/** @typedef {{id: string, sides: object[]}} Pair */

/**
 * @template T
 * @param {T[]} items
 * @param {number} size
 */
function chunks(items, size) {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/**
 * Returns the sheets in the order of printing.
 * @param {Pair[]} pairs
 * @param {{columns: number, rows: number}} size
 * @param {boolean} backs
 */
export function layOut(pairs, { columns, rows }, backs) {
  /** @type {(object | null)[]} */
  const cards = pairs.flatMap(({ sides: [first, second = first] }) => [first, second]);
  return chunks(cards, columns * rows).flatMap((places) => {
    while (places.length % columns) places.push(null);
    const turnedOver = chunks(places, columns).flatMap((row) => row.reverse());
    return backs ? [{ places }, { places: turnedOver, back: true }] : [{ places }];
  });
}

/**
 * Returns the pairs for each value of `pairs` that the form offers, and the default value.
 * @param {{unshared: string[], printed?: string[], photos?: object}} cards
 * @param {Pair[]} all
 * @param {number[]} counts
 */
export function pairSelections(cards, all, counts) {
  /** @param {string[]} ids */
  const only = (ids) => all.filter(({ id }) => ids.includes(id));
  const unshared = only(cards.unshared);
  const playable = cards.printed?.length ? only(cards.printed) : unshared;
  const usual = cards.photos ? "all" : "playable";
  const usualPairs = cards.photos ? all : playable;
  /** @type {Record<string, Pair[]>} */
  const selections = {};
  for (const count of counts) {
    if (count <= unshared.length && count < usualPairs.length) selections[count] = unshared.slice(0, count);
  }
  selections[usual] = usualPairs;
  if (usualPairs.length < all.length) selections.all = all;
  return { selections, usual };
}
