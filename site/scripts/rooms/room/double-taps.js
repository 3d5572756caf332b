// A room's buttons move with its news, so the second half of a double tap could land on another one.

const WITHIN = 500; // milliseconds
const NEAR = 24; // pixels

/** Cards are left to state/tap-guard.js, a key press has no place, and joining twice does no harm. */
export function ignoreDoubleTaps(page) {
  let last = null;

  function onClick(tap) {
    if (!tap.detail || !tap.target.closest("button:not([name=card])")) return;
    const doubles = last && tap.timeStamp - last.timeStamp < WITHIN && Math.hypot(tap.x - last.x, tap.y - last.y) < NEAR;
    last = tap;
    if (!doubles || tap.target.closest("#join")) return;
    tap.preventDefault();
    tap.stopPropagation();
  }

  page.addEventListener("click", onClick, { capture: true });
}
