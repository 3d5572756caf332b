// The device's own version of what the macros of pairs call in Python. device/vocabulary.py lists the same names.

import { COMFORT_NAMES, queryWithout } from "../shared/game-key.js";
import { without } from "./links.js";
import { provide } from "./provided.js";
import { Markup, escaped } from "./values.js";

const fieldsOf = (query) => [...new URLSearchParams(query)];

/** `pictures` holds another address for any picture that travels with the page. */
export function provideForPairs(kit, pictures = {}) {
  const { formFields, personal, limits, boards: [upright, wide] } = kit;
  const address = (picture) => pictures[picture] ?? picture;
  return {
    ...provide(kit),
    face: ({ face, picture }) => new Markup(picture ? face.replace(escaped(picture), address(picture)) : face),
    spoken: (side) => new Markup(side.spoken),
    // It never plays the day's game.
    day_heading: null,
    day_notice: null,
    day_panel: null,
    day_news: null,
    day_share_button: null,
    theme_label: (theme) => theme.title,
    static: address,
    "urls.absolute": (link) => (link.startsWith("/") ? location.origin + link : link),

    "views.child.stickers": (theme) =>
      theme.families.flat().map(({ id, sides: [side] }, at) => ({ face: id, key: theme.pair_keys[at], side })),
    "views.card_files.sheets": (theme) => theme.sheets,
    "views.card_files.font_files": () => [], // By now a sheet asks for its font just as soon.
    "views.pairs.challenge_query": (game, deal, moves) =>
      game.query({ deal, beat: String(moves), name1: "", name2: "", name3: "", name4: "", from: "", sound: "", clock: "", engine: "" }),
    // The script of practice writes these three itself.
    "views.practice.result_fragment": () => "",
    "views.practice.date": () => "",
    "views.practice.whatsapp_address": () => "",
    "views.practice.places_in_round": ({ setup: { source, theme } }) =>
      source.taught.map((id) => theme.families.flat().findIndex((pair) => pair.id === id)),
    "views.pairs.dealt": (view) => JSON.stringify(view.dealt),
    "views.pairs.fields_of": fieldsOf,
    "views.pairs.bar_classes": ({ solo, appearance }) => {
      const long = appearance.names.some((player) => [...player].length > limits.shortName);
      return solo ? "bar solo" : long ? "bar long-names" : "bar";
    },
    "views.pairs.board_classes": ({ columns, rows, ragged, face_up: faceUp, theme }) =>
      ["board", `cols-${columns}`, `rows-${rows}`, ...(ragged ? ["ragged"] : []), ...(faceUp ? ["face-up"] : []), ...theme.sideClasses].join(" "),
    "views.pairs.cards_query": (game) => game.cardsQuery,
    "views.pairs.closing_address": () => "", // only a plain form needs it
    "views.pairs.has_further_settings": (game) =>
      (wide.includes(game.choices.board) && !upright.includes(game.choices.board)) ||
      fieldsOf(game.next_query({ engine: "" })).some(([key]) => formFields.includes(key)),
    "views.pairs.picked_settings": (game) => fieldsOf(game.next_query(without(formFields))),
    "views.pairs.projector_label": (card, columns) => `${"ABCDEF"[card % columns]}${Math.floor(card / columns) + 1}`,
    "views.pairs.projector_query": (game) =>
      game.next_query({ view: "projector", board: game.setup.theme.hasLongWords ? game.choices.board : game.setup.wide_board }),
    "views.pairs.query_with_cards": (game, settings) => [game.cardsQuery, settings].filter(Boolean).join("&"),
    "views.pairs.record_key": ({ theme, pairs }) => `${theme.recordPrefix}:${2 * pairs}`,
    "views.pairs.remembered_choices": (game) =>
      game.query() === game.next_query() && !game.setup.deck && !game.setup.is_picked && !game.board_only
        ? queryWithout(game.query(), COMFORT_NAMES)
        : null,
    "views.pairs.settings_beside_teams": (game) =>
      fieldsOf(game.next_query({ reveal: "" })).filter(([key]) => !key.startsWith("name")),
    "views.pairs.today_query": (game) =>
      String(new URLSearchParams([...fieldsOf(game.query()).filter(([key]) => personal.includes(key)), ["day", "today"]])),
    "views.pairs.voices": (theme) => theme.voices,
  };
}
