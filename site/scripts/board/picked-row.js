// @ts-check
// Keeps the keyboard's place in the settings. Each choice there is a link, and the page that it loads would begin at the top.

import { allIn, targetWithin } from "../shared/elements.js";
import { writeEntry } from "../storage/entry.js";

const MARK = "#picked=";

/** Makes a choice that is pressed by keyboard name its row to the next page. */
export function watchPicks() {
  document.addEventListener("click", (click) => {
    /** @type {HTMLAnchorElement | null} */
    const link = targetWithin(click, "[data-row] > a");
    if (link?.pathname !== location.pathname) return;
    // After a tap the page stays at its top, where the new board is.
    const isByKeyboard = click.detail === 0 && link.matches(":focus") && !link.matches("[aria-current]");
    link.hash = isByKeyboard ? MARK + link.parentElement?.dataset.row : "";
  });
}

/** Gives the focus back to the choice that has led to this page. */
export function focusPick() {
  if (!location.hash.startsWith(MARK)) return;
  const row = allIn(document, "[data-row]").find(({ dataset }) => MARK + dataset.row === location.hash);
  writeEntry({}, location.pathname + location.search);
  if (!row) return;
  row.closest("details")?.toggleAttribute("open", true);
  allIn(row, "[aria-current]")[0]?.focus();
}
