// @ts-check
// Runs before the board is drawn, also in browsers that are too old for the board's own script. Where
// another board is about to take its place, the empty one must neither show nor take a tap.

import { postPlainly } from "../board/plain-post.js";
import { nameIn, queryIn } from "../shared/game-key.js";
import { gameToResume } from "../state/arrival.js";
import { isDeviceToken } from "../storage/device-token.js";
import { readEntry } from "../storage/entry.js";
import { readPreferences } from "../storage/preferences.js";

/** @import { GameRecord } from "../storage/game-slots.js" */

const { classList } = document.documentElement;

/** @returns {HTMLFormElement | null} */
const unscriptedForm = () => document.querySelector("#game:not(.scripted)");

/**
 * Returns the query that the player last chose, if this is a new visit to the game's plain address.
 * @param {string} key
 */
function usualQuery(key) {
  if (location.search || queryIn(key) || readEntry().game) return "";
  return readPreferences().usual[nameIn(key)] ?? "";
}

/**
 * The board's own script has not come, so the game goes on by plain form if the service has it.
 * @param {HTMLFormElement} form
 * @param {GameRecord | undefined} saved
 */
function goOnPlainly(form, saved) {
  if (!saved) {
    classList.remove("resuming");
    return;
  }
  // eslint-disable-next-line floor/api -- The rule takes this nonce for an element's.
  const { token, nonce, ms, queue } = saved;
  if (isDeviceToken(token)) return;
  postPlainly(form, [["token", token], ["nonce", nonce], ["ms", String(ms)], ...queue]);
}

/** @param {DOMStringMap} page The script's own marks. */
function start({ key = "", check }) {
  const usual = usualQuery(key);
  if (usual) {
    classList.add("resuming");
    location.replace(`?${usual}${location.hash}`);
    return;
  }

  const saved = gameToResume(key, location.search);
  const isUndrawn = Boolean(check && location.search);
  // A practice first learns whose board it is, and the child's view learns her level.
  const hasOpener = /[?&](practice=|view=child)/.test(key);
  if (saved || isUndrawn || hasOpener) classList.add("resuming");

  addEventListener("submit", (event) => {
    if (classList.contains("resuming") && event.target === unscriptedForm()) event.preventDefault();
  });

  addEventListener("load", () => {
    const form = unscriptedForm();
    if (!form) return;
    if (check) document.head.append(Object.assign(document.createElement("script"), { src: check }));
    goOnPlainly(form, saved);
  });
}

start(document.currentScript?.dataset ?? {});
