// Plays pairs where the service cannot. It is loaded when the page is idle, or at once where it is needed.

import { Engine, drawings } from "./device/engine.js";
import { install } from "./device/install.js";
import { drawBoard, drawSurroundings, showBelowTheBoard, showTrouble } from "./device/page.js";
import { readSettings } from "./device/settings.js";
import { watchTheLine } from "./device/takeover.js";

// For tests/browser/test_same_rules.py.
export { Engine, readSettings };

async function fetchJson(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  return response.json();
}

/** Resolves to the function that answers a post. `undrawn` says that the page did not come for this address's query. */
export default async function start({ form, board, undrawn }) {
  const { standIn, line } = board;
  const kit = await fetchJson(form.dataset.kit);
  const draw = drawings(kit);
  const addPageMacros = async () => Object.assign(kit.macros, await fetchJson(kit.pageKit));
  const trouble = (cause) => addPageMacros().then(() => `${draw.trouble(cause, kit.pages.pairs)}`);
  const refuse = async (cause) => {
    showTrouble(form, await trouble(cause));
    document.documentElement.classList.add("unplayable");
  };

  const query = `${undrawn ? location.search : ""}&${form.dataset.key.replace(/^[^?]*./, "")}`; // a theme's page has one too
  const settings = readSettings(query, kit);
  const { deck } = settings.texts;
  const address = deck ? `${kit.deckCards}?deck=${encodeURIComponent(deck)}` : kit.themes[settings.choices.theme];
  const loadingCards = fetchJson(address).catch((error) => {
    if (!undrawn) throw error;
    refuse(error instanceof TypeError ? "not-kept" : "service");
  });
  const [cards] = await Promise.all([loadingCards, undrawn && addPageMacros()]);
  if (!cards) return null;

  const engine = new Engine({ kit, settings, cards });
  if (undrawn) {
    drawBoard(form, engine, settings.notices);
    drawSurroundings(form, engine);
    board.open();
  }
  const choice = document.querySelector("#settings [name=engine][value=device]");
  if (choice && standIn.chosen) choice.checked = true; // it may have been remembered

  form.addEventListener("shown", () => {
    if (standIn.active && !standIn.chosen && !form.querySelector("#on-device")) showBelowTheBoard(form, draw.taken_over());
  });
  watchTheLine(form, line, (hostHasNoService) => {
    if (standIn.active) return;
    if (standIn.possible) {
      standIn.takeOver();
      queueMicrotask(() => line.unconfirmed.length && line.send());
    } else if (hostHasNoService) {
      refuse("service");
    }
  });
  install(form, { kit, draw, cards: deck ? address : settings.choices.theme });

  const askedFor = (extra) => undrawn && new URLSearchParams(query).get(extra) === "1";
  if (askedFor("share")) showTrouble(form, draw.link_to_share(`${location.origin}${form.getAttribute("action")}`));
  if (askedFor("download")) {
    import(kit.downloader).then(({ download }) => download({ kit, game: engine.game, cards })).catch(() => refuse("download"));
  }
  return (fields, faces) => engine.answer(fields, faces) ?? trouble("token");
}
