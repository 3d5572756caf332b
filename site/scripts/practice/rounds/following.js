// Follows a board of practice: where it begins, and what becomes of its end.

import { queryIn } from "../../shared/game-key.js";
import { wireHandIn } from "./hand-in.js";
import { lastFinished, rememberBoard, roundToPlay } from "./remembering.js";
import { START } from "./round.js";

/** Call it for each drawing of the board. `go` opens another query in its place, and an `lms` keeps the results instead of the browser. */
export function follow(part, go, lms) {
  const form = part.closest("form");
  const query = new URLSearchParams(queryIn(form.dataset.key));
  const isUntouched = !form.token.value && !document.querySelector(".resuming, #game .pending");
  const round = isUntouched && !lms && query.get("practice") === START && roundToPlay(part);
  if (round) {
    query.set("practice", round);
    go(String(query));
    return;
  }
  const done = document.getElementById("board-done")?.dataset.code;
  if (done) (lms?.reportBoard ?? rememberBoard)(part, done);
  const finished = lms ? undefined : lastFinished(part);
  const wayBack = document.getElementById("last-result");
  const isOnShow = finished?.code === (done ?? part.dataset.code);
  wayBack.hidden = !finished || isOnShow;
  if (finished) wayBack.href = wayBack.getAttribute("href").replace(/\bpractice=\w+/, `practice=${encodeURIComponent(finished.code)}`);
  wireHandIn({ pupil: lms?.pupil ?? "", endedAt: isOnShow ? finished.at : Date.now(), sent() {} });
}
