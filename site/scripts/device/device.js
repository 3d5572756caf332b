// @ts-check
// Sets the device up to play pairs. It is loaded when the page is idle, or at once where it is needed.

import { enterFinish } from "../board/finish.js";
import { askedQuery, drawAction, drawBoard, showTrouble } from "../board/redraw.js";
import { pairsDrawings, pairsEngine } from "../rules/pairs/on-device.js";
import { readSettings } from "../rules/pairs/settings.js";
import { elementById } from "../shared/elements.js";
import { fetchJson } from "../shared/fetching.js";
import { logAndReturn, logError } from "../shared/log.js";
import { drawHomework } from "./page/homework.js";
import { install } from "./page/install.js";
import { PairsPage } from "./page/pairs-page.js";
import { withdrawRoomsIfNone } from "./page/rooms.js";
import { drawSurroundings } from "./page/surroundings.js";
import { noteTakeovers } from "./page/takeover-note.js";

/** @import { Board } from "../board/board.js" */
/** @import { Engine } from "../engine/engine.js" */
/** @import { AnswerPost } from "../transport/device.js" */

// The editor and the print page draw photos with these macros.
export { pairsDrawings as drawings };

/** An engine's first answer is slow, so it is given this post while the page is idle. */
const REHEARSAL = new URLSearchParams("token=&card=0&card=1&card=2");

const cameFromOfflineCopy = () => "offline" in document.documentElement.dataset;

/**
 * Returns the cause to give for cards that could not be loaded. A dead line makes `fetch` throw a TypeError.
 * @param {any} error
 */
function causeOf(error) {
  if (error.trouble) return error.trouble;
  return error instanceof TypeError ? "not-kept" : "service";
}

/**
 * Resolves to the cards for a page that the device must draw. If there are none to be had, it says why instead.
 * @param {PairsPage} page
 * @param {HTMLElement} form
 */
async function cardsForUndrawnPage(page, form) {
  // A site with no service deals such a challenge afresh, since waiting would never help.
  const hasService = !("engine" in form.dataset);
  if (page.settings.texts.day) {
    await page.refuse(cameFromOfflineCopy() ? "day-offline" : "service");
    page.showResultOfDay();
    return null;
  }
  if (page.isKeyedChallenge && hasService) {
    await page.refuse(cameFromOfflineCopy() ? "challenge-offline" : "service");
    return null;
  }
  try {
    const [cards] = await Promise.all([page.loadCards(), page.addPageMacros()]);
    return cards;
  } catch (error) {
    logError("load the cards", error);
    await page.refuse(causeOf(error));
    return null;
  }
}

/**
 * Draws the board that the address asks for over the plain one, opens it, and returns its engine.
 * @param {Board} board
 * @param {PairsPage} page
 * @param {any} cards
 */
function drawAskedBoard(board, page, cards) {
  const { kit, settings } = page;
  const hasLostDeal = settings.texts.deal && !pairsEngine({ kit, settings, cards }).game.carried;
  if (hasLostDeal) page.dropLostDeal();
  const engine = pairsEngine({ kit, settings, cards });
  drawBoard(board.form, engine, settings.notices);
  drawSurroundings(board.form, engine);
  // The service knows neither the photos nor a deal that the device has laid face up.
  board.arrive({ isDeviceOnly: page.hasPhotos || engine.game.setup.face_up });
  return engine;
}

/**
 * Does what the service does for a link with `share` or `download`.
 * @param {URLSearchParams} asked
 * @param {{page: PairsPage, engine: Engine, cards: any}} game
 */
async function shareOrDownload(asked, { page, engine, cards }) {
  const { kit, draw } = page;
  if (asked.get("share") === "1" && !page.hasPhotos)
    showTrouble(draw.link_to_share(/** @type {HTMLFormElement} */ (elementById("game")).action));
  if (!["1", "scorm"].includes(asked.get("download") ?? "")) return;
  const scorm = asked.get("download") === "scorm";
  const isHomework = scorm || asked.get("homework") === "1";
  const view = page.isChilds && !isHomework ? { board: "" } : { view: "" };
  const query = engine.game.next_query({ ...view, engine: "", practice: isHomework ? "1" : "" });
  try {
    const { download } = await import(kit.downloader);
    await download({ kit, draw, scorm, query, cards: cards.latest ?? cards });
  } catch (error) {
    logError("make the single file", error);
    await page.refuse("download");
  }
}

/**
 * Does what the service does for a link with `homework`.
 * @param {URLSearchParams} asked
 * @param {PairsPage} page
 * @param {any} cards
 */
async function sendAsHomework(asked, page, cards) {
  const engine = pairsEngine({ kit: page.kit, settings: page.settings, cards });
  try {
    await drawHomework(page.kit, engine);
  } catch (error) {
    logError("draw the homework's page", error);
    await page.refuse("offline");
    return;
  }
  if (asked.has("download")) await shareOrDownload(asked, { page, engine, cards });
}

/**
 * Resolves to the function that answers a post, or to null if the device cannot play this page.
 * @param {{board: Board, isUndrawn: boolean}} arrival `isUndrawn` says that the page came without regard to its query.
 * @returns {Promise<AnswerPost | null>}
 */
export default async function start({ board, isUndrawn }) {
  const { form } = board;
  withdrawRoomsIfNone(isUndrawn);
  enterFinish();
  form.addEventListener("shown", enterFinish);

  const query = askedQuery(form, isUndrawn);
  const page = new PairsPage(await fetchJson(form.dataset.kit), query);
  const { kit, draw, settings } = page;
  form.addEventListener("no-service", () => page.refuse("service"));
  if (settings.texts.day && !isUndrawn) {
    // Only the service has the day's deal, but the offline copy is worth making all the same.
    install(form, { kit, draw, cards: page.keptAs });
    return null;
  }

  const cards = await (isUndrawn ? cardsForUndrawnPage(page, form) : page.loadCards());
  if (!cards) return null;
  const asked = new URLSearchParams(query);
  if (isUndrawn && asked.get("homework") === "1") {
    await sendAsHomework(asked, page, cards);
    return null;
  }
  const hasSeveralBoards = Boolean(settings.texts.practice) || page.isChilds;
  if (hasSeveralBoards && !isUndrawn) await page.addPageMacros();

  let engine = isUndrawn ? drawAskedBoard(board, page, cards) : pairsEngine({ kit, settings, cards });
  if (isUndrawn) shareOrDownload(asked, { page, engine, cards });
  else pairsEngine({ kit, settings, cards }).answer(REHEARSAL, {});

  // Homework that was opened with a signal must need none later, so this goes in the browser's cache.
  if (settings.texts.practice) fetch(kit.endingSheet).catch(logAndReturn("fetch the ending's styles"));
  if (hasSeveralBoards) {
    board.drawOther = (next) => {
      engine = pairsEngine({ kit, cards, settings: readSettings(next, kit) });
      drawBoard(form, engine, []);
      drawAction(form, engine);
    };
  }
  if (settings.texts.deck && !page.hasPhotos) {
    import(kit.deckNoter).then((note) => note.default(engine.game), logAndReturn("enter the deck under My cards"));
  }
  noteTakeovers(board, draw);
  install(form, { kit, draw, cards: page.keptAs });
  return (fields, seen) => engine.answer(fields, seen) ?? page.refusal("changed", form.action);
}
