// @ts-check
// Turns presses on the board into the game's actions.

import { targetWithin } from "../shared/elements.js";
import { postPlainly } from "./plain-post.js";

/** @import { Game } from "../state/game.js" */
/** @import { Action } from "../state/tap-guard.js" */
/** @import { Board } from "./board.js" */

/** So many milliseconds after the finger has landed, a button that still has no answer shows that it is waiting. */
const EXPECTED_WITHIN = 220;

/**
 * Returns the action that a button stands for now, or null if it takes no press.
 * @param {HTMLButtonElement} button
 * @param {Game} game
 * @returns {Action | null}
 */
function actionOf(button, { moves }) {
  // An open card may have turned out to be a miss, in an answer that is still on its way.
  const mayBeFree = button.dataset.state === "up" && moves.length > 0;
  if (button.getAttribute("aria-disabled") === "true" && !mayBeFree) return null;
  // The mark data-action speaks of the board on show, which any other unanswered move has left behind.
  const special = button.dataset.action;
  const name = special && moves.every((move) => move.name === special) ? special : button.name;
  return { name, value: button.value, button };
}

/** @param {Board} board */
export function watchPresses(board) {
  const { form } = board;
  /** @type {Game | null} */
  let pressedGame = null;

  /**
   * @param {HTMLButtonElement} button
   * @param {MouseEvent} event
   */
  function tap(button, event) {
    const { game } = board;
    if (board.isPlain) postPlainly(form, [[button.name, button.value]]);
    if (board.isPlain || !game) return;
    const isDoubleTapOnLinkHere = event.detail > 1 && pressedGame !== game;
    pressedGame = game;
    const action = isDoubleTapOnLinkHere ? null : actionOf(button, game);
    if (!action) return;
    // A game's own script may change the action, or cancel it.
    const press = new CustomEvent("press", { detail: { action, event }, cancelable: true });
    if (form.dispatchEvent(press)) game.tap(action);
  }

  // A button's hx-post brings its click here. The game then makes the request, with every move that is unanswered.
  htmx.registerExtension("board", {
    htmx_config_request(element, { ctx }) {
      if (!(element instanceof HTMLButtonElement && form.contains(element))) return true;
      tap(element, ctx.sourceEvent);
      return false;
    },
  });
  htmx.process(form);

  form.addEventListener("pointerdown", (event) => {
    /** @type {HTMLButtonElement | null} */
    const button = targetWithin(event, "[data-head-start] > button");
    const action = button && board.game && event.button === 0 ? actionOf(button, board.game) : null;
    if (!button || !action) return;
    board.game?.press(action);
    // The answer should come with the lift. Drawing the wait for it would only hold it up.
    button.classList.add("expected");
    setTimeout(() => button.classList.remove("expected"), EXPECTED_WITHIN);
  });

  form.addEventListener("act", (event) => {
    const [name, value, button] = /** @type {CustomEvent} */ (event).detail;
    if (board.isPlain) postPlainly(form, [[name, value]]);
    else board.game?.tap({ name, value, button });
  });

  form.addEventListener("click", (event) => {
    if (board.isPlain || !targetWithin(event, "[name=pause]")) return;
    event.preventDefault();
    board.togglePause();
  });

  form.addEventListener("change", (event) => {
    /** @type {HTMLInputElement | null} */
    const radio = targetWithin(event, "[type=radio]");
    if (radio) board.game?.setSwitch(radio.name, radio.value);
  });
}
