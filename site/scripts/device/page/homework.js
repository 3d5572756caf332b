// @ts-check
// Draws the page that sends a practice as homework, where the service cannot: on a file host, and for photos.

import { fragment } from "../../board/redraw.js";
import { allIn, elementById } from "../../shared/elements.js";
import { fetchJson } from "../../shared/fetching.js";
import { qrCode } from "./qr.js";

/** @import { Engine } from "../../engine/engine.js" */

/** @param {unknown} markup */
const textOf = (markup) => fragment(markup).textContent ?? "";

/**
 * @param {any} kit
 * @param {Engine} engine
 */
async function homeworkWithLink(kit, { game, draw }) {
  const link = textOf(draw.pupils_link(game));
  const qr = qrCode(link, await import(kit.qrEncoder));
  const whatsapp = `https://wa.me/?text=${encodeURIComponent(textOf(draw.homework_message(game)))}`;
  const classroom = `https://classroom.google.com/share?url=${encodeURIComponent(link)}`;
  return draw.homework(game, whatsapp, classroom, draw.qr_picture(qr));
}

/**
 * Puts the homework's page in the place of the plain game that came instead.
 * @param {any} kit
 * @param {Engine} engine
 */
export async function drawHomework(kit, engine) {
  const { game, draw } = engine;
  Object.assign(kit.macros, await fetchJson(kit.homeworkKit));
  const homework = game.setup.theme.photos ? draw.photo_homework(game) : await homeworkWithLink(kit, engine);
  document.head.append(fragment(draw.homework_head()));
  document.title = textOf(draw.homework_title(game));
  document.body.className = "homework-page";
  // A download that fails says so in the part for trouble.
  elementById("main").replaceChildren(fragment(homework), elementById("trouble"));
  document.querySelector(".top h1")?.replaceWith(fragment(draw.homework_heading()));
  const query = `${game.cardsQuery}&homework=1`;
  for (const link of /** @type {HTMLAnchorElement[]} */ (allIn(document, ".languages a"))) link.search = query;
}
