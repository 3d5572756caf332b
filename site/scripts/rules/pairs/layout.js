// A deal that its link carries, as games/pairs/layout.py reads it.

const VERSION = "2";
const CHECK_RANGE = 36 ** 4;

const spelled = (number, width) => number.toString(36).padStart(width, "0");

function checksum(body, pairs) {
  const text = [body, ...pairs.map(({ id }) => id)].join(" ");
  return spelled(new TextEncoder().encode(text).reduce((sum, byte) => (sum * 257 + byte) % (CHECK_RANGE - 7), 0), 4);
}

export function writeLayout({ pairs, slots }, theme) {
  const all = theme.families.flat();
  const places = pairs.map((id) => all.findIndex((pair) => pair.id === id));
  const body = VERSION + slots.map((slot) => spelled(2 * places[slot >> 1] + (slot & 1), 2)).join("");
  return body + checksum(body, slots.map((slot) => all[places[slot >> 1]]));
}

/** Each card's [pair's id, side], or null if the code is damaged or for other cards. */
export function readLayout(code, { theme, pairs: count }) {
  const all = theme.families.flat();
  const body = code.slice(0, -4);
  const cards = /^2(?:[0-9a-z]{2})+$/.test(body) ? body.slice(1).match(/../g).map((digits) => parseInt(digits, 36)) : [];
  const whole = new Set(cards).size === 2 * count && cards.length === 2 * count && cards.every((card) => cards.includes(card ^ 1) && all[card >> 1]);
  return whole && code.slice(-4) === checksum(body, cards.map((card) => all[card >> 1])) ? cards.map((card) => [all[card >> 1].id, card & 1]) : null;
}
