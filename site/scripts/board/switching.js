// Going from one game to another: new-game links, the settings form, and the notes about a saved game.

import { writePreferences } from "../shared/store.js";
import { nameIn, queryIn } from "../shared/game-key.js";

/** Whether the settings form says something else than the board was drawn with. */
const anyChanged = (fields) => [...fields].some((field) => field.checked !== field.defaultChecked);

/** Whether the move must load a page, since settings that belong to the board's own form were changed. */
export const settingsChanged = () => anyChanged(document.querySelectorAll("#settings input[form=game]"));

/** Before a move: a game not yet begun gives way to one with the choices on show, and one under way puts its own back. */
export function playsAsShown({ underWay }) {
  const choices = document.querySelectorAll("#settings input:not([form])");
  if (!anyChanged(choices)) return true;
  if (underWay) for (const choice of choices) choice.checked = choice.defaultChecked;
  else document.querySelector("#settings [name=new]").click();
  return underWay;
}

/** Another game like the one on the page: not its deal again, if that is the day's or a challenge's. */
function nextQuery({ dataset: { key, oneOff = "" } }) {
  return queryIn(key).split("&").filter((field) => !oneOff.split(" ").includes(field.split("=")[0])).join("&");
}

function showNote(form, id, query) {
  const note = document.getElementById(id)?.content.firstElementChild.cloneNode(true);
  if (!note) return null;
  form.prepend(note);
  note.querySelector("a").search = query;
  return note;
}

function offer(form, saved, game) {
  const note = showNote(form, "offer-note", queryIn(game.key));
  if (!note) return;
  note.querySelector("a").addEventListener("click", () => saved.takeUp(game));
  note.querySelector("button").addEventListener("click", () => {
    saved.decline(game);
    note.remove();
    form.querySelector("button[tabindex='0'], button[hx-post]")?.focus({ preventScroll: true });
  });
}

/** So that names which were only typed go along. */
function addChangedSettings(link) {
  const query = new URLSearchParams(link.search);
  for (const field of document.querySelectorAll("#settings input")) {
    const checkedChanged = field.checked !== field.defaultChecked;
    if (field.value !== field.defaultValue || (checkedChanged && field.checked)) query.set(field.name, field.value);
    else if (checkedChanged && field.type === "checkbox") query.delete(field.name);
  }
  link.search = query;
}

/** For early.js, which looks them up by the key of the game's plain address. */
const remember = (form, query) => writePreferences({ [`${nameIn(form.dataset.key)}?`]: query });

/** Only what was chosen on the site counts. Somebody else's link is not a choice. */
export function rememberChoices(form) {
  const mark = form.querySelector("[data-remember]");
  if (mark && document.referrer.startsWith(location.origin)) remember(form, mark.dataset.remember);
}

export function showNotes(form, saved) {
  const { other } = saved;
  if (saved.cameFromElsewhere) showNote(form, "resumed-note", nextQuery(form));
  else if (other) offer(form, saved, other);
}

/** Calls `startAfresh` with the query of each new game that the player asks for. */
export function watchSwitching(form, startAfresh) {
  for (const button of document.querySelectorAll(".languages li > button")) {
    button.previousElementSibling.hidden = false; // the saved game also has the taps that a post would miss
    button.remove();
  }

  for (const link of document.querySelectorAll("#settings a[target]")) link.removeAttribute("target"); // the game is kept
  document.addEventListener("click", ({ target }) => {
    const link = target.closest("a");
    if (!link) return;
    if (link.matches("[data-new]")) startAfresh(link.search.slice(1));
    if (link.closest("[data-with-settings]")) addChangedSettings(link);
    // These mean the usual settings, not the remembered ones.
    if (!link.search && link.matches("[data-new], [data-resume], .languages a")) remember(form, "");
  });

  // Only this choice is remembered, since engine= in an address may be somebody else's.
  document.getElementById("settings")?.addEventListener("change", ({ target }) => target.name === "engine" && writePreferences({ engine: target.value }));
}
