// Lays a deck of photos out on the print page, as decks/sheets.py does with any other.

import { showPhotos } from "./photos/canvases.js";
import { describe } from "./photos/cards.js";
import { isPhotoDeck } from "./photos/code.js";
import { loadKit } from "./photos/kit.js";
import { findPhotoDeck } from "./photos/store.js";

const form = document.getElementById("paper");
const sheets = document.querySelector(".sheets");

const chunks = (items, size) => Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));

function layOut(pairs, { columns, rows }, backs) {
  const cards = pairs.flatMap(({ sides: [first, second = first] }) => [first, second]);
  return chunks(cards, columns * rows).flatMap((places) => {
    while (places.length % columns) places.push(null);
    const turnedOver = chunks(places, columns).flatMap((row) => row.reverse());
    return backs ? [{ places }, { places: turnedOver, back: true }] : [{ places }];
  });
}

function show(code, cards, { draw, photoKit: { paper } }, fields) {
  const { families, title } = cards;
  const all = families.flat();
  const counts = paper.counts.filter((count) => count <= families.length && count < all.length).map(String);
  const choose = (key, values) => values.find((value) => value === fields.get(key)) ?? values[0];
  const chosen = { size: choose("size", Object.keys(paper.sizes)), pairs: choose("pairs", ["all", ...counts]), backs: choose("backs", ["off", "on"]) };

  const pairs = chosen.pairs === "all" ? all : families.slice(0, chosen.pairs).map(([first]) => first);
  const twins = families.filter((family) => family.length > 1 && pairs === all).map(([{ sides }]) => sides[0]);
  const labels = counts.length && Object.fromEntries([...counts, "all"].map((count) => [count, draw.count_label(all.length, count)]));
  form.innerHTML = draw.photo_paper(code, title, chosen, labels, twins);
  Object.assign(form.querySelector("[data-print]"), { hidden: false, onclick: () => print() });

  const pages = layOut(pairs, paper.sizes[chosen.size], chosen.backs === "on");
  sheets.className = `sheets ${chosen.size} words-${cards.widest}`;
  sheets.innerHTML = pages.map((page, at) => draw.sheet_of_cards(page, at + 1, pages.length, title)).join("");
}

function showTrouble(cause) {
  form.replaceChildren(document.querySelector(`[data-trouble=${cause}]`).content);
}

function keepInLanguageLinks() {
  for (const link of document.querySelectorAll(".languages a")) link.search = location.search;
}

async function start(code) {
  form.replaceChildren(); // a file host has sent the sheets of another theme
  sheets.replaceChildren();
  keepInLanguageLinks();
  const [deck, tools] = await Promise.all([findPhotoDeck(code), loadKit(sheets)]);
  if (!deck) return showTrouble("photos");
  const cards = describe(deck, tools);
  await showPhotos(sheets, cards.photos);

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target }) => {
    const fields = new URLSearchParams(new FormData(form));
    history.replaceState(null, "", `?${fields}`);
    keepInLanguageLinks();
    show(code, cards, tools, fields);
    form.querySelector(`[name=${target.name}][value="${target.value}"]`).focus();
  });
  return show(code, cards, tools, new URLSearchParams(location.search));
}

const deckCode = new URLSearchParams(location.search).get("deck");
if (isPhotoDeck(deckCode)) start(deckCode).catch(() => showTrouble("offline"));
