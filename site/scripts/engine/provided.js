// The device's own version of what the macros call in Python. device/vocabulary.py lists the same names.

import { formatDuration } from "../shared/duration.js";
import { layOutChart } from "./chart.js";
import { Markup, escaped, itemsOf, joined } from "./values.js";

/** `lists` holds the language's way to join two items, and four. */
function join(items, [two, four]) {
  const texts = items.map(escaped);
  const joints = (texts.length === 2 ? two : four).split(/\{\d\}/).slice(1, -1);
  const jointBefore = (at) => joints[at === 1 ? 0 : at === texts.length - 1 ? 2 : 1];
  return new Markup(texts.map((text, at) => (at ? jointBefore(at) + text : text)).join(""));
}

/** With a half rounded up, and no zeros at the end unless `padded`. */
function decimal(value, places, { thousand, half }, padded) {
  const digits = String(Math.round(Number((Math.abs(value) * 10 ** places).toPrecision(15)))).padStart(places + 1, "0");
  const [whole, fraction] = [digits.slice(0, digits.length - places), digits.slice(digits.length - places)];
  const shown = padded ? fraction : fraction.replace(/0+$/, "");
  return whole.replace(/\B(?=(\d{3})+$)/g, thousand.slice(1, -3)) + (shown && half.slice(1, -1) + shown);
}

export function provide({ formats, pages }) {
  const unsigned = (value, pattern) => decimal(value, pattern?.split(".")[1].length ?? 0, formats, true);
  const number = (value, pattern) => (value < 0 ? formats.minusOne.replace("1", unsigned(value, pattern)) : unsigned(value, pattern));
  return {
    url: (key, query) => pages[key] + (query ? `?${query}` : ""),
    number,
    shown: (value) => (typeof value === "number" ? number(value) : value),
    percent: (share, places = 0) => formats.fiftyPercent.replace("50", decimal(100 * share, places, formats)),
    "language.join": (items) => join(items, formats.lists),

    "|clock": formatDuration,
    "|default": (value, otherwise) => value ?? otherwise,
    "|draw_each": (values, macro, appearance) => new Markup(values.map((value) => macro(appearance, value)).join("")),
    "|join": (items, joint) => joined(itemsOf(items), joint),
    "|length": (items) => itemsOf(items).length,
    "|max": (numbers) => Math.max(...itemsOf(numbers)),
    "|min": (numbers) => Math.min(...itemsOf(numbers)),
    "|string": String,
    "|through": (values, macro, ...first) => values.map((value) => macro(...first, value)),
    "|unique": (items) => items.filter((item, at) => items.findIndex((other) => `${other}`.toLowerCase() === `${item}`.toLowerCase()) === at),

    "views.chart.lay_out": layOutChart,
    "views.mines.place_names": ({ columns }, word) => new Proxy({}, { get: (_, cell) => word(Math.floor(cell / columns) + 1, (cell % columns) + 1) }),
  };
}
