// @ts-check
// The ways from this page to another: to another game, or to the same one in another language or view.

import { allIn, targetWithin } from "../shared/elements.js";
import { nameIn, queryWithout } from "../shared/game-key.js";
import { Modes } from "../state/modes.js";
import { carryEntryTo, readEntry } from "../storage/entry.js";
import { readPreferences, writePreferences } from "../storage/preferences.js";
import { withComfort } from "./comfort-fields.js";
import { carrySoundToThisEntry } from "./sound-switch.js";

/** @import { Board } from "./board.js" */

const GAME_LINKS =
  "[data-new], [data-resume], [data-with-settings], [data-with-settings] a, #settings .choices a, .languages a";

/**
 * Makes a query the one that this game's plain address opens with. early.js follows it.
 * @param {HTMLElement} form
 * @param {string} query
 */
function rememberAsUsual(form, query) {
  const { usual } = readPreferences();
  const name = nameIn(form.dataset.key ?? "");
  if ((usual[name] ?? "") !== query) writePreferences({ usual: { ...usual, [name]: query } });
}

/**
 * Remembers the page's settings if they were chosen on the site. Somebody else's link is not a choice.
 * @param {HTMLElement} form
 */
export function rememberChoices(form) {
  const query = allIn(form, "[data-remember]")[0]?.dataset.remember;
  if (query !== undefined && document.referrer.startsWith(location.origin)) rememberAsUsual(form, query);
}

/**
 * Shows the same game at another address. The history entry takes it along, so that a result survives too, and so
 * does a game that storage has refused.
 * @param {Board} board
 * @param {string} address
 */
function moveGameTo(board, address) {
  board.game?.saveNow();
  carryEntryTo(address);
}

/**
 * Returns the address of the page's own game in the projector view.
 * @param {Board} board
 */
function projectorAddress({ form, game }) {
  const address = new URL(form.action);
  address.search = withComfort(address.search, game?.comfort ?? {});
  address.searchParams.set("view", "projector");
  return address.href;
}

/**
 * Makes a link to another game carry the comfort in play, since it was drawn before any change.
 * @param {Board} board
 * @param {HTMLAnchorElement} link
 */
function bringUpToDate({ form, game }, link) {
  const before = link.search.slice(1);
  let query = withComfort(before, game?.comfort ?? {});
  // The name on a game's first seat is no answer to who is practising now.
  if (link.id === "practice") query = queryWithout(query, ["name1"]);
  if (form.querySelector("#sound[aria-pressed=false]")) query = queryWithout(query, ["sound"]);
  if (query !== String(new URLSearchParams(before))) link.search = query;
}

/**
 * @param {Board} board
 * @param {HTMLAnchorElement} link
 * @param {MouseEvent} click
 */
function follow(board, link, click) {
  const { form, game, saved } = board;
  bringUpToDate(board, link);
  // These links mean the default settings, and not the remembered ones.
  if (!link.search && link.matches("[data-new], [data-resume], .languages a")) rememberAsUsual(form, "");
  if (!game || !saved) return;

  const opensElsewhere = click.ctrlKey || click.metaKey || click.shiftKey;
  const isLinkToProjector = new URLSearchParams(link.search).has("view") && link.matches("[data-with-settings]");
  const changesView = isLinkToProjector && game.mode !== Modes.FINISHED;
  if (game.hasBegun && !opensElsewhere && (link.closest(".languages") || changesView)) {
    click.preventDefault();
    // The link to the projector turns the board, which would make it another game.
    moveGameTo(board, changesView ? projectorAddress(board) : link.href);
  }
}

/**
 * @param {Board} board
 * @param {HTMLAnchorElement} link
 */
function makeWay({ form, game, saved }, link) {
  game?.saveNow();
  if (
    link.matches("[data-new]") &&
    saved &&
    !saved.startAfresh(`${nameIn(form.dataset.key ?? "")}?${link.search.slice(1)}`)
  ) {
    // Storage is too full to note that the old game is set aside, so the link says so instead.
    link.search += "&new=1";
  }
}

/**
 * Entries that `carryEntryTo` has made share a document, so Back between them loads no page by itself.
 * @param {Board} board
 */
function reloadOnOtherPage(board) {
  const pageOf = () => location.pathname + new URLSearchParams(location.search).get("view");
  const ownPage = pageOf();
  addEventListener("popstate", () => {
    // This also claims the new entry that a link to an anchor makes.
    if (readEntry().game === undefined || readEntry().game === board.saved?.id) board.game?.saveToThisEntry();
    carrySoundToThisEntry();
    if (pageOf() !== ownPage) location.reload();
  });
}

/** @param {Board} board */
export function watchLeaving(board) {
  // Without script these post the form, or open another tab. With it the game is kept anyway.
  for (const button of allIn(document, ".languages li > button")) {
    button.previousElementSibling?.removeAttribute("hidden");
    button.remove();
  }
  for (const link of allIn(document, "#settings a[target], #teams a[target]")) link.removeAttribute("target");

  // This comes before a link's own handlers, which may read its address.
  document.addEventListener(
    "click",
    (click) => {
      /** @type {HTMLAnchorElement | null} */
      const link = targetWithin(click, "a");
      if (click.defaultPrevented || !link?.matches(GAME_LINKS)) return;
      follow(board, link, click);
      makeWay(board, link);
    },
    { capture: true },
  );

  document.addEventListener("change", (event) => {
    /** @type {HTMLInputElement | null} */
    const box = targetWithin(event, "#settings [name=view]");
    if (!box?.checked) return;
    box.checked = false; // Back may bring this page up again.
    moveGameTo(board, projectorAddress(board));
  });

  reloadOnOtherPage(board);
}
