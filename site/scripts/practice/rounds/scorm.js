// Reports a round to the learning management system that has opened the single file, by SCORM 1.2.

import { logError } from "../../shared/log.js";
import { Stage, firstTryCount, isOver, marksIn, verdicts } from "./round.js";

const MOST_PARENTS = 7;
const LONGEST_TEXT = 255;

function apiAbove(frame, steps = MOST_PARENTS) {
  if (!frame) return null;
  try {
    if (frame.API) return frame.API;
  } catch (error) {
    // It belongs to another site, but its own parent may not.
    logError("look for the LMS in a frame", error);
  }
  return steps && frame.parent !== frame ? apiAbove(frame.parent, steps - 1) : null;
}

function timespan(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

const textOf = (markup) => new DOMParser().parseFromString(markup, "text/html").body.textContent.trim();

/** Null where none answers. `pairs` are the deck's, in order. */
export function connect(pairs) {
  const api = apiAbove(window) ?? apiAbove(top.opener);
  if (String(api?.LMSInitialize("")) !== "true") return null;
  const get = (key) => String(api.LMSGetValue(`cmi.${key}`));
  const set = (key, value) => api.LMSSetValue(`cmi.${key}`, String(value));
  const isCompleted = () => get("core.lesson_status") === "completed";
  const began = Date.now();

  function commit() {
    set("core.session_time", timespan(Date.now() - began));
    api.LMSCommit("");
  }

  function reportPair(place, isRight) {
    const interaction = `interactions.${Number(get("interactions._count")) || 0}`;
    const words = pairs[place].sides.map(({ spoken }) => textOf(spoken)).join(" = ");
    set(`${interaction}.id`, `pair-${place + 1}`);
    set(`${interaction}.type`, "fill-in"); // the one kind whose answer may be any text
    set(`${interaction}.correct_responses.0.pattern`, [...words].slice(0, LONGEST_TEXT).join(""));
    set(`${interaction}.result`, isRight ? "correct" : "wrong");
  }

  function reportBoard(part, code) {
    if (get("suspend_data") === code) return;
    const [before, after] = [marksIn(part.dataset.code), marksIn(code)];
    for (const [place, isRight] of verdicts(before, after)) {
      if (!before[place].misses) reportPair(place, isRight);
    }
    const score = Math.round((100 * firstTryCount(after)) / after.filter(({ stage }) => stage !== Stage.NOT_DUE).length);
    set("core.score.min", 0);
    set("core.score.max", 100);
    set("core.score.raw", Math.max(score, isCompleted() ? Number(get("core.score.raw")) : 0)); // a further round costs nothing
    if (isOver(after)) set("core.lesson_status", "completed");
    set("suspend_data", code);
    commit();
  }

  if (!isCompleted()) set("core.lesson_status", "incomplete");
  set("core.exit", "suspend");
  commit();
  addEventListener("pagehide", () => {
    commit();
    api.LMSFinish("");
  });
  return { round: get("suspend_data"), pupil: get("core.student_name").split(/, */).reverse().join(" "), reportBoard };
}
