// The script's side of test_twins.py. Each export takes a case's `given`, and the kit and cards that it names.

import { jsonForScript, xmlSafe } from "../../site/scripts/device/page/escaping.js";
import { layOutChart } from "../../site/scripts/engine/chart.js";
import { gameOf, readLink } from "../../site/scripts/engine/links.js";
import { provide } from "../../site/scripts/engine/provided.js";
import { Fitting } from "../../site/scripts/photos/fitting.js";
import { wordWidth } from "../../site/scripts/photos/text-width.js";
import { isFound } from "../../site/scripts/play/search/matching.js";
import { writeResult } from "../../site/scripts/practice/results/link.js";
import { asText } from "../../site/scripts/practice/results/spreadsheet.js";
import { readRound } from "../../site/scripts/practice/rounds/round.js";
import { layOut, pairSelections } from "../../site/scripts/printing/paper/sheets.js";
import { columnsFor, halfOf, inHalves } from "../../site/scripts/rules/pairs/halves.js";
import { readLayout, writeLayout } from "../../site/scripts/rules/pairs/layout.js";
import { listed } from "../../site/scripts/rules/pairs/listing.js";
import { readSettings } from "../../site/scripts/rules/pairs/settings.js";
import { readServiceToken } from "../../site/scripts/rules/pairs/state.js";
import { formatDuration } from "../../site/scripts/shared/duration.js";
import { COMFORT_NAMES, USUAL_COMFORT, queryIn, whatIsPlayed } from "../../site/scripts/shared/game-key.js";
import { isPhotoDeck } from "../../site/scripts/shared/photo-code.js";
import { Clock } from "../../site/scripts/state/clock.js";

export const comfort = () => ({ names: [...COMFORT_NAMES].sort(), defaults: USUAL_COMFORT });

export function link({ game: name, query }, { kit }) {
  const settings = (name === "pairs" ? readSettings : readLink)(query, kit);
  const game = gameOf(settings, kit);
  return {
    query: game.query(),
    played: queryIn(whatIsPlayed(`${name}?${game.query()}`)),
    next: game.next_query(),
    notices: settings.notices.map((notice) => [notice.cause, notice.name ?? "", notice.value ?? ""]),
  };
}

export function practice({ code, proved, missed }, { cards }) {
  const round = readRound(code, cards.families);
  const idsAt = (places) => places.map((place) => cards.families.flat()[place].id);
  const { restarted, over, known, not_due, first_try, hard_ones } = round;
  const after = round.after({ proved: idsAt(proved), slipped: idsAt(missed) }).code;
  return { restarted, over, known, not_due, first_try, hard_ones, board: round.board(), begins: round.opening_pair !== null, after };
}

/** Only the script writes a carried deal, so what it reads must also be written back as the same code. */
export function carried_deal({ code, pairs: count }, { cards }) {
  const faces = readLayout(code, { theme: cards, pairs: count });
  if (!faces) return null;
  const pairs = [...new Set(faces.map(([id]) => id))];
  const written = writeLayout({ pairs, slots: faces.map(([id, side]) => 2 * pairs.indexOf(id) + side) }, cards);
  return written === code ? faces : written;
}

export function halves({ pairs, wordy }) {
  const setup = { pairs, columns: columnsFor(pairs, wordy) };
  const cards = [...Array(2 * pairs).keys()];
  const laidOut = inHalves([...cards].reverse(), setup);
  return { columns: setup.columns, halves: cards.map((card) => halfOf(card, setup)).join(""), slots: laidOut.join(" ") };
}

export function service_token({ token }) {
  const { turn, moves, slips, turned, owners } = readServiceToken(token);
  return { turn, moves, slips, turned, owners };
}

export const number = ({ value, pattern }, { kit }) => provide(kit).number(value, pattern);
export const percent = ({ share, places }, { kit }) => provide(kit).percent(share, places);
export const joined = ({ items }, { kit }) => String(provide(kit)["language.join"](items));
export const duration = ({ milliseconds }) => formatDuration(milliseconds);

export function playing_time({ milliseconds }) {
  const clock = new Clock();
  clock.set(milliseconds);
  return clock.elapsed;
}

export function chart({ first, chances, marked, label }) {
  const byValue = Object.fromEntries(chances.map((chance, at) => [first + at, chance]));
  const { bars, outline, ticks, pointer } = layOutChart(byValue, marked, label);
  const fieldsOf = (part) => part && Object.values(part);
  return { bars: bars.map(fieldsOf), outline: fieldsOf(outline), ticks: ticks.map(fieldsOf), pointer: fieldsOf(pointer) };
}

export const result_link = writeResult;
export const spreadsheet_text = ({ text }, { wordsOfNumbers }) => asText(text, wordsOfNumbers);

export const search = ({ words, asked }) => isFound(words, asked);

export function pairs_to_print(given, { cards, paper }) {
  const { selections, usual } = pairSelections(cards, listed(cards), paper.counts);
  const counts = Object.fromEntries(Object.entries(selections).map(([value, pairs]) => [value, pairs.length]));
  return { usual, counts, first: selections[usual].slice(0, 4).map(({ id }) => id) };
}

export function sheets({ pairs, size, backs }, { paper }) {
  const numbered = Array.from({ length: pairs }, (_, pair) => ({ sides: [`${pair}a`, `${pair}b`] }));
  const spelled = ({ places, back }) => [back ? "back" : "front", ...places.map((place) => place ?? "-")].join(" ");
  return layOut(numbered, paper.sizes[size], backs).map(spelled);
}

export const word_width = ({ word }, { fitting }) => wordWidth(word, fitting.widths);
export const text_classes = ({ text }, { fitting }) => new Fitting(fitting).textClasses(text);
export const set_classes = ({ texts }, { fitting }) => new Fitting(fitting).setClasses(texts).join(" ");

export const xml_text = ({ text }) => xmlSafe(text);
export const single_file = ({ query }) => jsonForScript({ query, cards: {}, pictures: {}, styles: [], scorm: false });
export const photo_code = ({ code }) => isPhotoDeck(code);
