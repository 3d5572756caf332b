// Plays pairs where the service cannot. It is loaded when the page is idle, or at once where it is needed.

import { enterFinish } from "../storage/history.js";
import { queryOf } from "../engine/links.js";
import { fetchJson } from "../shared/fetching.js";
import { install } from "./page/install.js";
import { askedQuery, drawBoard, drawSurroundings, showTrouble } from "./page/page.js";
import { withdrawRoomsIfNone } from "./page/rooms.js";
import { standBy } from "./page/takeover.js";
import { Engine, pairsDrawings as drawings } from "../rules/pairs/engine.js";
import { readSettings } from "../rules/pairs/settings.js";

const KEYED_DEAL = /^[\w-]{8}[0-9a-f]{64}$/; // only the service's secret deals it
const REHEARSAL = new URLSearchParams("token=&card=0&card=1&card=2"); // a first answer is slow, so it is given while the page is idle

// For photos/kit.js and tests/device/browser/test_same_rules.py.
export { Engine, addPractice, drawings, readSettings };

/** Resolves to its module. */
async function addPractice(kit) {
  const [practice, macros] = await Promise.all([import(kit.practice), fetchJson(kit.practiceKit)]);
  Object.assign(kit.macros, macros);
  kit.readRound = practice.readRound;
  return practice;
}

/** Resolves to the function that answers a post. `undrawn` says that the page did not come for this address's query. */
export default async function start({ form, board, undrawn }) {
  const { standIn } = board;
  withdrawRoomsIfNone(undrawn);
  enterFinish();
  form.addEventListener("shown", enterFinish);
  const kit = await fetchJson(form.dataset.kit);
  const draw = drawings(kit);
  const addPageMacros = async () => Object.assign(kit.macros, await fetchJson(kit.pageKit));
  const query = askedQuery(form, undrawn);
  const settings = readSettings(query, kit);
  const isOffline = "offline" in document.documentElement.dataset;

  // With the usual cards. An address with no query would lead back to the remembered ones.
  const others = Object.fromEntries(["theme", "deck", ...kit.oneOff].map((key) => [key, ""]));
  const usualGame = `${kit.pages.pairs}?${queryOf(settings, kit, others) || "board=4x4"}`;
  const trouble = (cause, newGame = usualGame) => addPageMacros().then(() => `${draw.trouble(cause, newGame)}`);
  const refuse = async (cause) => {
    showTrouble(form, await trouble(cause));
    document.documentElement.classList.add("unplayable");
  };

  const { deck, day, deal } = settings.texts;
  const photos = deck?.startsWith("photos-");
  if (KEYED_DEAL.test(deal) && undrawn && !photos && !("engine" in form.dataset)) {
    await refuse(isOffline ? "challenge-offline" : "service");
    return null;
  }
  if (day) {
    // Only the service has the day's deal, so the device never plays it.
    if (undrawn) await refuse(isOffline ? "day-offline" : "service");
    else install(form, { kit, draw, cards: settings.choices.theme });
    return null;
  }
  const address = deck ? `${kit.deckCards}?deck=${encodeURIComponent(deck)}` : kit.themes[settings.choices.theme];
  const openPhotos = async () => (await import(kit.photoGame)).default({ kit, draw, settings, standIn });
  const giveUp = (error) => {
    if (!undrawn) throw error;
    refuse(error.trouble ?? (error instanceof TypeError ? "not-kept" : "service"));
  };
  const loadingCards = (photos ? openPhotos() : fetchJson(address)).catch(giveUp);
  const loadingPractice = Boolean(settings.texts.practice) && addPractice(kit).catch(giveUp);
  const [cards, practice] = await Promise.all([loadingCards, loadingPractice, undrawn && addPageMacros()]);
  if (!cards || practice === undefined) return null;

  let engine = new Engine({ kit, settings, cards });
  if (undrawn) {
    if (settings.texts.deal && !engine.game.carried) {
      Object.assign(settings.texts, { deal: "", beat: "", from: "" });
      settings.notices.push({ cause: "lost-deal" });
      engine = new Engine({ kit, settings, cards });
    }
    drawBoard(form, engine, settings.notices);
    drawSurroundings(form, engine);
    board.open();
    if (engine.game.setup.face_up && !board.line.token) standIn.takeOver(); // only the device knows the deal on show
    if (practice) practice.default(form.querySelector("#round"));
  } else {
    new Engine({ kit, settings, cards }).answer(REHEARSAL, {});
  }
  for (const choice of standIn.chosen ? document.querySelectorAll("#settings [name=engine]") : []) {
    choice.defaultChecked = choice.value === "device"; // it may have been remembered
  }

  standBy(form, board, draw, () => refuse("service"));
  install(form, { kit, draw, cards: photos ? "/photos" : deck ? address : settings.choices.theme });
  if (deck && !photos) import(kit.deckNoter).then((note) => note.default(engine.game), () => {}); // the game does without

  const asked = new URLSearchParams(undrawn ? query : "");
  if (asked.get("share") === "1" && !photos) showTrouble(form, draw.link_to_share(`${location.origin}${form.getAttribute("action")}`));
  if (["1", "scorm"].includes(asked.get("download"))) {
    const scorm = asked.get("download") === "scorm";
    const file = { kit, draw, scorm, query: engine.game.next_query({ view: "", engine: "", practice: scorm ? "1" : "" }), cards: cards.latest ?? cards };
    import(kit.downloader).then(({ download }) => download(file)).catch(() => refuse("download"));
  }
  return (fields, faces) => engine.answer(fields, faces) ?? trouble("changed", form.getAttribute("action"));
}
