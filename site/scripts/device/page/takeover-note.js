// @ts-check

import { elementById } from "../../shared/elements.js";

/** @import { Board } from "../../board/board.js" */
/** @import { Drawings } from "../../engine/engine.js" */

/**
 * Tells the player when the device has taken a game over from the service.
 * @param {Board} board
 * @param {Drawings} draw
 */
export function noteTakeovers(board, draw) {
  board.form.addEventListener("shown", () => {
    if (!board.game?.isRescued || elementById("on-device")) return;
    const isOffline = !navigator.onLine || "offline" in document.documentElement.dataset;
    elementById("trouble").insertAdjacentHTML("beforebegin", `${draw.taken_over(isOffline)}`);
  });
}
