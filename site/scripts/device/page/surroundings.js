// @ts-check
// Draws all that stands round a board of pairs, for settings that the page did not come with.

import { drawAddress, drawSettings, drawSideLinks, fragment } from "../../board/redraw.js";
import { listed } from "../../rules/pairs/listing.js";
import { allIn } from "../../shared/elements.js";

/** @import { Engine } from "../../engine/engine.js" */

/** @param {Engine} engine */
function drawReading({ game, draw }) {
  const { round, deck, theme } = game.setup;
  const reading = document.querySelector(".reading");
  if (round) {
    reading?.replaceChildren(); // The list of pairs would give the answers away.
    return;
  }
  if (theme.photos || !(deck || theme.teaches)) return;
  const pairs = listed(theme).map((/** @type {{sides: object[]}} */ pair) => pair.sides);
  const section = Object.assign(document.createElement("section"), { className: "prose" });
  section.append(fragment(draw.list_of_pairs(theme, pairs.length, pairs)));
  reading?.replaceChildren(section);
}

/**
 * Draws the ways to send, print, edit and download the cards. A practice is the pupil's page, and has none.
 * @param {Engine} engine
 */
function drawTeachersTools({ game, draw }) {
  for (const link of allIn(document, "#homework, #child")) link.remove();
  if (game.setup.round) {
    document.querySelector(".ways-on")?.remove();
    return;
  }
  document.querySelector(".top h1")?.after(fragment(draw.child_link(game)));
  document.querySelector(".side")?.prepend(fragment(draw.homework_link(game)));
  drawSideLinks(game.setup.theme.photos ? draw.photo_links(game) : draw.links(game));
}

/**
 * @param {HTMLElement} form
 * @param {Engine} engine
 */
export function drawSurroundings(form, engine) {
  const { game, draw } = engine;
  const hasPhotos = Boolean(game.setup.theme.photos);
  drawAddress(form, engine);
  document.head.append(fragment(draw.head(game)));
  if (game.board_only) {
    document.body.className = game.choices.view;
    for (const part of allIn(document, ".skip, .top, .side, .reading, .bottom, #resumed-note, #offer-note"))
      part.remove();
    form.after(fragment(draw.beside_board(game)));
    return;
  }
  drawTeachersTools(engine);
  drawSettings(engine, hasPhotos);
  drawReading(engine);
  /** @type {HTMLAnchorElement | null} */
  const together = document.querySelector("#menu [href*='players=2']");
  if (together) together.search = game.next_query({ players: "2", opponent: "" });
}
