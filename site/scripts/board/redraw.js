// @ts-check
// Draws a board, and what names it, for settings that the page did not come with: on a file host, from the offline
// copy, for the next board of a practice, or in the single file.

import { allIn, elementById } from "../shared/elements.js";
import { queryIn } from "../shared/game-key.js";

/** @import { Engine } from "../engine/engine.js" */

/** @param {unknown} markup */
export const fragment = (markup) => document.createRange().createContextualFragment(String(markup));

/** @param {Node} last */
function removeBefore(last) {
  while (last.previousSibling) last.previousSibling.remove();
}

/**
 * Returns the settings that the page is asked for. Those in the form's own key count too, since a theme's page has one.
 * @param {HTMLElement} form
 * @param {boolean} isUndrawn Whether the page came without regard to its address's query.
 */
export function askedQuery(form, isUndrawn) {
  const drawn = queryIn(form.dataset.key ?? "");
  return isUndrawn ? `${location.search}&${drawn}` : drawn;
}

/**
 * @param {HTMLElement} form
 * @param {Engine} engine
 * @param {object[]} notices
 */
export function drawBoard(form, engine, notices) {
  const { game, draw } = engine;
  const play = engine.preview();
  const trouble = elementById("trouble");
  const said = notices.map((notice) => draw.notice_line(notice, game));
  removeBefore(trouble);
  trouble.replaceChildren();
  trouble.before(fragment([...said, draw.board(play), draw.token_and_news(play, "")].join("")));
  form.classList.remove("paused", "resumed");
  form.dataset.key = `${game.name}?${game.query()}`;
  htmx.process(form);
}

/**
 * Draws the settings below their title. A practice gets no button for a new game, which would leave the homework.
 * @param {Engine} engine
 * @param {boolean} [portable] It leaves out the choices that a single file, or a deck of photos, cannot offer.
 */
export function drawSettings({ game, draw }, portable = false) {
  const fields = fragment(draw.settings(game, portable));
  if (!game.setup?.round) fields.append(fragment(draw.new_game_button()));
  elementById("settings").replaceChildren(elementById("settings-title"), fields);
}

/**
 * @param {HTMLElement} form
 * @param {Engine} engine
 */
export function drawAction(form, { game }) {
  const query = game.query();
  form.setAttribute("action", location.pathname + (query && `?${query}`));
}

/**
 * Makes the form and the language menu name the game's own address.
 * @param {HTMLElement} form
 * @param {Engine} engine
 */
export function drawAddress(form, engine) {
  const query = engine.game.query();
  drawAction(form, engine);
  for (const link of /** @type {HTMLAnchorElement[]} */ (allIn(document, ".languages a"))) link.search = query;
}

/** @param {unknown} links */
export function drawSideLinks(links) {
  document.querySelector(".side-links")?.replaceChildren(fragment(links));
}

/** @param {unknown} markup */
export function showTrouble(markup) {
  elementById("trouble").replaceWith(fragment(markup));
}
