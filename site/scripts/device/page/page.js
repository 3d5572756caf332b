// Draws the page for settings that it did not come with: on a file host, from the cache, or in the single file.

import { queryIn } from "../../shared/game-key.js";
import { listed } from "../../rules/pairs/listing.js";

const fragment = (markup) => document.createRange().createContextualFragment(markup);

function removeBetween(first, last) {
  while ((first ? first.nextSibling : last.parentNode.firstChild) !== last) last.previousSibling.remove();
}

/** The settings in the form's own key count too, since a theme's page has one. */
export const askedQuery = (form, undrawn) => `${undrawn ? location.search : ""}&${queryIn(form.dataset.key)}`;

export function drawBoard(form, engine, notices) {
  const { game, draw } = engine;
  const play = engine.preview();
  const trouble = form.querySelector("#trouble");
  removeBetween(null, trouble);
  trouble.replaceChildren();
  const said = notices.map((notice) => draw.notice_line(notice, game));
  trouble.before(fragment([...said, draw.board(play), draw.token_and_news(play, "")].join("")));
  form.classList.remove("paused", "resumed");
  form.dataset.key = `${game.name}?${game.query()}`;
  htmx.process(form);
}

/** `portable` leaves out the choices that a single file, or a deck of photos, cannot offer. */
export function drawSettings({ game, draw }, portable = false) {
  const settings = document.getElementById("settings");
  removeBetween(settings.firstElementChild, settings.lastElementChild);
  settings.lastElementChild.before(fragment(draw.settings(game, portable)));
}

function listPairs({ game: { setup: { theme } }, draw }) {
  const pairs = listed(theme).map(({ sides }) => sides);
  const section = Object.assign(document.createElement("section"), { className: "prose" });
  section.append(fragment(draw.list_of_pairs(theme, pairs.length, pairs)));
  document.querySelector(".reading").replaceChildren(section);
}

/** All that names the game's own address. */
export function drawLinks(form, game, links) {
  const query = game.query();
  form.setAttribute("action", location.pathname + (query && `?${query}`));
  document.querySelector(".side-links").replaceChildren(fragment(links));
  for (const link of document.querySelectorAll(".languages a")) link.search = query;
}

/** All round the board of pairs. */
export function drawSurroundings(form, engine) {
  const { game, draw } = engine;
  const { photos } = game.setup.theme;
  drawLinks(form, game, photos ? draw.photo_links(game) : draw.links(game));
  document.head.append(fragment(draw.head(game)));
  if (game.board_only) {
    document.body.className = "projector";
    for (const part of document.querySelectorAll(".skip, .top, .side, .reading, .bottom, #resumed-note, #offer-note")) part.remove();
    form.after(fragment(draw.beside_board(game)));
    return;
  }
  drawSettings(engine, Boolean(photos));
  if (game.setup.round) document.querySelector(".reading").replaceChildren();
  else if (!photos && (game.setup.deck || game.setup.theme.teaches)) listPairs(engine);
  const together = document.querySelector("#menu [href*='players=2']");
  if (together) together.search = game.next_query({ players: "2", opponent: "" });
}

export function showTrouble(form, markup) {
  form.querySelector("#trouble").replaceWith(fragment(markup));
}
