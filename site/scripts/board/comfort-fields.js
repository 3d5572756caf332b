// @ts-check
// The fields for the comfort settings: the players' names, the pace, the clock and the connection.

import { allIn, targetWithin } from "../shared/elements.js";
import { USUAL_COMFORT, comfortIn, queryIn } from "../shared/game-key.js";
import { comfortWith, suggestionsIn } from "../state/comfort.js";

/** @import { Comfort } from "../shared/game-key.js" */
/** @import { SavedGame } from "../state/saved-game.js" */

const FORMS = ["#settings", "#teams"];
const FIELDS = FORMS.flatMap((form) => Object.keys(USUAL_COMFORT).map((name) => `${form} [name=${name}]`)).join();

/** @returns {HTMLInputElement[]} */
const fields = () => allIn(document, FIELDS);

/** Returns the settings that this page offers. Every game follows the choice of a connection, with or without a field. */
function offeredNames() {
  const visible = fields().filter(({ type }) => type !== "hidden");
  // The projector has no field for the clock, but shows one.
  const implied = document.querySelector("#teams") ? ["engine", "clock"] : ["engine"];
  return [...new Set([...implied, ...visible.map(({ name }) => name)])];
}

/**
 * Returns the comfort that a page's game is played with, and whether the board was drawn with another.
 * @param {string} key The page's key, which names the settings of its link that are not the defaults.
 * @param {SavedGame} saved
 */
export function comfortOnArrival(key, saved) {
  const drawn = { ...USUAL_COMFORT, ...comfortIn(queryIn(key)) };
  const inLink = Object.keys(comfortIn(`${location.search}&${queryIn(key)}`));
  const suggested = suggestionsIn(Object.fromEntries(inLink.map((name) => [name, drawn[name]])), saved.arrival);
  const comfort = comfortWith(offeredNames(), { ...saved.found?.comfort, ...suggested });
  const isDrawnWithOtherComfort = Object.keys(comfort).some(
    (name) => name !== "engine" && comfort[name] !== drawn[name],
  );
  return { comfort, isDrawnWithOtherComfort };
}

/**
 * Makes the fields and the clock's place show the comfort in play.
 * @param {Comfort} comfort
 */
export function drawComfort(comfort) {
  for (const field of fields()) {
    const value = comfort[field.name];
    if (value === undefined) continue;
    if (field.type === "radio" || field.type === "checkbox") field.checked = field.value === value;
    else if (field.value !== value) field.value = value;
  }
  const clock = document.getElementById("clock")?.parentElement;
  if (clock && "clock" in comfort) clock.hidden = comfort.clock === "off";
}

/** @param {(name: string, value: string) => void} chosen It hears of each change, also of each letter of a name. */
export function watchComfort(chosen) {
  document.addEventListener("input", (event) => {
    /** @type {HTMLInputElement | null} */
    const field = targetWithin(event, FIELDS);
    if (!field) return;
    const isSwitchedOff = field.type === "checkbox" && !field.checked;
    chosen(field.name, isSwitchedOff ? USUAL_COMFORT[field.name] : field.value);
  });

  // The setting is in force already. Enter would submit the form, and so start another game.
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && targetWithin(event, "#settings input, #teams input")) event.preventDefault();
  });
}

/**
 * Returns a query that names these settings, unless they are the defaults. The connection stays in a link only if
 * it was there, since it is this browser's own affair.
 * @param {string} query
 * @param {Comfort} comfort
 */
export function withComfort(query, comfort) {
  const settings = new URLSearchParams(query);
  for (const [name, value] of Object.entries(comfort)) {
    if (value === USUAL_COMFORT[name]) settings.delete(name);
    else if (name !== "engine" || settings.has(name)) settings.set(name, value);
  }
  return String(settings);
}
