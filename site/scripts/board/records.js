// Personal bests, kept in this browser only.

import { formatDuration } from "../shared/duration.js";
import { formatNumber } from "../shared/formats.js";
import { readRecords, writeRecords } from "../storage/records.js";

const isRecord = (value) => typeof value === "number" && value >= 0;

export class Records {
  #cleared = null; // what the last clearing took, while it can be undone

  constructor() {
    // A first record must not hold up the move that sets it.
    addEventListener("load", () => (window.requestIdleCallback ?? setTimeout)(() => formatNumber(0)));
    document.addEventListener("click", ({ target }) => {
      const list = target.closest(".records");
      if (target.closest("[data-clear]")) this.#clear(list);
      else if (target.closest("[data-restore]")) this.#restore(list);
    });
  }

  /** Enters the results that the page holds. */
  enter() {
    for (const item of document.querySelectorAll("[data-record][data-value]")) {
      const { record, kind } = item.dataset;
      const value = Number(item.dataset.value);
      const best = readRecords();
      const old = best[record];
      if (isRecord(old) && (kind === "most" ? value <= old : value >= old)) continue;
      writeRecords({ ...best, [record]: value });
      this.#cleared = null;
      // A score that is still growing beats itself at every move; only a final one is news.
      const isNews = isRecord(old) && (kind !== "most" || item.closest("#result"));
      item.closest(".records").querySelector("strong").hidden = !isNews;
    }
  }

  draw() {
    const best = readRecords();
    for (const list of document.querySelectorAll(".records")) {
      const items = [...list.querySelectorAll("[data-record]")];
      for (const item of items) {
        const value = best[item.dataset.record];
        item.hidden = !isRecord(value);
        if (item.hidden) continue;
        item.lastElementChild.textContent = item.dataset.kind === "fastest" ? formatDuration(value) : formatNumber(value);
      }
      const empty = items.every((item) => item.hidden);
      const undo = list.querySelector("[data-cleared]");
      if (empty) list.querySelector("strong").hidden = true;
      if (undo) {
        undo.hidden = !this.#cleared;
        list.querySelector("[data-clear]").hidden = empty;
      }
      list.hidden = empty && !(undo && this.#cleared);
    }
  }

  #clear(list) {
    const entries = Object.entries(readRecords());
    const shown = [...list.querySelectorAll("[data-record]")].map((item) => item.dataset.record);
    const isOurs = ([key]) => shown.includes(key);
    this.#cleared = Object.fromEntries(entries.filter(isOurs));
    writeRecords(Object.fromEntries(entries.filter((entry) => !isOurs(entry))));
    this.draw();
    list.querySelector("[data-restore]").focus();
  }

  #restore(list) {
    if (writeRecords({ ...readRecords(), ...this.#cleared })) this.#cleared = null;
    this.draw();
    list.querySelector("[data-clear]").focus();
  }
}
