// @ts-check
// Sets the device up to play a related tool. It is loaded when the page is idle, or at once where it is needed.

import { askedQuery, drawAddress, drawBoard, drawSettings, drawSideLinks, showTrouble } from "../board/redraw.js";
import { Engine } from "../engine/engine.js";
import { readLink } from "../engine/links.js";
import { drawings } from "../engine/macros.js";
import { provide } from "../engine/provided.js";
import { fetchJson } from "../shared/fetching.js";
import { install } from "./page/install.js";
import { noteTakeovers } from "./page/takeover-note.js";

/** @import { Board } from "../board/board.js" */
/** @import { Drawings } from "../engine/engine.js" */
/** @import { AnswerPost } from "../transport/device.js" */

/**
 * Resolves to the function that answers a post.
 * @param {{board: Board, isUndrawn: boolean, failures: number}} arrival `isUndrawn` says that the page came without regard to its query.
 * @returns {Promise<AnswerPost>}
 */
export default async function start({ board, isUndrawn, failures }) {
  const { form } = board;
  const [kit, rules] = await Promise.all([fetchJson(form.dataset.kit), import(`${form.dataset.rules}#${failures}`)]);
  const query = askedQuery(form, isUndrawn);
  const settings = readLink(query, kit);
  /** @type {Drawings} */
  const draw = drawings(kit, provide(kit));
  const engine = new Engine({ kit, draw, settings, makeRules: rules.default });

  if (isUndrawn) {
    drawBoard(form, engine, settings.notices);
    drawSettings(engine);
    drawAddress(form, engine);
    drawSideLinks(draw.links(engine.game));
    board.open();
    if (new URLSearchParams(query).get("share") === "1") showTrouble(draw.link_to_share(form.action));
  } else {
    draw.update(engine.preview()); // The first drawing is slow, and the page is idle now.
  }
  noteTakeovers(board, draw);
  install(form, { kit, cards: `/${kit.name}` });
  return (fields, seen) => engine.answer(fields, seen) ?? "";
}
