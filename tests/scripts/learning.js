// Plays rounds of practice against the browser's memory of a pupil, on a fake disk and on any day.

import { BrowserProgress } from "../../site/scripts/practice/rounds/browser-progress.js";
import { Stage, codeOf, marksIn } from "../../site/scripts/practice/rounds/round.js";
import { isDue } from "../../site/scripts/storage/boxes.js";
import { readPupil } from "../../site/scripts/storage/learned.js";
import { FakeDisk } from "../support/js/storage.js";

const RealDate = Date;

export function reset() {
  new FakeDisk();
}

export function setDay(day) {
  const noon = new RealDate(2026, 2, 1 + day, 12).getTime();
  globalThis.Date = class extends RealDate {
    constructor(...given) {
      super(...(given.length ? given : [noon]));
    }

    static now = () => noon;
  };
}

/** Sari opens a deck in a new tab, answers all that she is asked rightly, and hands it in. Returns what she was asked. */
export function practise(keys) {
  globalThis.history = { state: null, replaceState: (state) => (history.state = state) };
  const progress = new BrowserProgress("Sari", { cards: `deck=${keys}`, title: "Kosakata", keys });
  const { code } = progress.opening("1");
  const before = keys.map((key, place) => marksIn(code)[place] ?? { misses: 0, stage: Stage.OPEN });
  const after = before.map((mark) => (mark.stage === Stage.OPEN ? { ...mark, stage: Stage.KNOWN } : mark));
  progress.noteBoard(code);
  progress.recordBoard(codeOf(before), codeOf(after));
  progress.markSent();
  return keys.filter((key, place) => before[place].stage === Stage.OPEN);
}

export function dueCount() {
  return Object.values(readPupil("Sari").pairs).filter(isDue).length;
}

export const deckCount = () => readPupil("Sari").decks.length;
