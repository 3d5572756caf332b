// Lays out the print page where the service cannot: for photos, and for a theme on a file host.

import { listed } from "../rules/pairs/listing.js";
import { pickedFrom } from "../rules/pairs/settings.js";
import { fetchJson } from "../shared/fetching.js";
import { showPhotos } from "../photos/canvases.js";
import { describe } from "../photos/cards.js";
import { isPhotoDeck } from "../shared/photo-code.js";
import { loadKit } from "../photos/kit.js";
import { logAndReturn, logError } from "../shared/log.js";
import { loadPhotoDeck } from "../storage/photo-decks.js";
import { layOut, pairSelections } from "./paper/sheets.js";

const NOT_READ = Symbol("not read");

const form = document.getElementById("paper");
const sheets = document.querySelector(".sheets");

/** `source` is the form's field for the cards. */
function show(source, allCards, { draw, photoKit: { paper } }, fields) {
  const cards = pickedFrom(allCards, fields.get("pick") ?? "");
  const pick = cards === allCards ? "" : fields.get("pick");
  const { families, title, unshared } = cards;
  const all = listed(cards);
  const { selections, usual } = pick ? { selections: { all }, usual: "all" } : pairSelections(cards, all, paper.counts);
  const offered = Object.keys(selections);
  const choose = (key, values) => values.find((value) => value === fields.get(key)) ?? values[0];
  const chosen = {
    size: choose("size", Object.keys(paper.sizes)),
    pairs: choose("pairs", [usual, ...offered]),
    backs: choose("backs", ["off", "on"]),
  };

  const pairs = selections[chosen.pairs];
  const sharesASide = (family) => family.length > 1 && family.some(({ id }) => !unshared.includes(id));
  const twins = families.filter((family) => sharesASide(family) && pairs === all).map(([{ sides }]) => sides[cards.photos ? 0 : sides.length - 1]);
  const labelled = offered.map((value) => [value, draw.count_label(all.length, selections[value].length)]);
  const labels = offered.length > 1 && Object.fromEntries(labelled);
  form.innerHTML = draw.device_paper(source, chosen, labels, twins, pick);
  Object.assign(form.querySelector("[data-print]"), { hidden: false, onclick: () => print() });

  const pages = layOut(pairs, paper.sizes[chosen.size], chosen.backs === "on");
  sheets.className = `sheets ${chosen.size} ${cards.sideClasses.join(" ")}`;
  sheets.innerHTML = pages.map((page, at) => draw.sheet_of_cards(page, at + 1, pages.length, title)).join("");
}

function showTrouble(cause) {
  form.replaceChildren(document.querySelector(`[data-trouble=${cause}]`).content);
}

function showOffline(error) {
  logError("lay out the cards", error);
  showTrouble("offline");
}

function keepInLanguageLinks() {
  for (const link of document.querySelectorAll(".languages a")) link.search = location.search;
}

function offer(source, cards, tools) {
  document.head.append(...cards.sheets.map((href) => Object.assign(document.createElement("link"), { rel: "stylesheet", href })));
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target }) => {
    const fields = new URLSearchParams(new FormData(form));
    history.replaceState(null, "", `?${fields}`);
    keepInLanguageLinks();
    show(source, cards, tools, fields);
    form.querySelector(`[name=${target.name}][value="${target.value}"]`).focus();
  });
  show(source, cards, tools, new URLSearchParams(location.search));
}

/** A file host has sent the sheets of another theme. */
function clear() {
  form.replaceChildren();
  sheets.replaceChildren();
  keepInLanguageLinks();
}

async function startPhotos(code) {
  clear();
  const reading = loadPhotoDeck(code).catch(logAndReturn("read the photos", NOT_READ));
  const [deck, tools] = await Promise.all([reading, loadKit(sheets)]);
  if (deck === NOT_READ) return showTrouble("photos-not-read");
  if (!deck) return showTrouble("photos");
  const cards = describe(deck, tools);
  await showPhotos(sheets, cards.photos);
  return offer(tools.draw.photo_source(code, cards.title), cards, tools);
}

async function startTheme(theme) {
  clear();
  const tools = await loadKit(sheets);
  const cards = await fetchJson(tools.kit.themes[theme]);
  offer(tools.draw.theme_source(theme, cards.title), cards, tools);
}

const asked = Object.fromEntries(new URLSearchParams(location.search));
const themeOptions = [...form.querySelectorAll("[name=theme] option")];
const wanted = themeOptions.find((option) => (asked.theme ? option.value === asked.theme : option.defaultSelected));
// A file host sends the whole of its usual theme, whatever the link asks for.
const undrawn = wanted && (!wanted.defaultSelected || asked.pick);
if (isPhotoDeck(asked.deck)) startPhotos(asked.deck).catch(showOffline);
else if (undrawn && !asked.deck) startTheme(wanted.value).catch(showOffline);
