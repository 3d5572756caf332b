// Enters the editor's deck under "My cards". While she types, each version of a draft takes the place of the one before.
// A version that she has played, printed or shared stays, since its link is out there.

import { readEntry, writeEntry } from "../../storage/entry.js";
import { entryFor, findDeck, putDeck } from "../../storage/decks.js";

const USES = "#play, #project, #print, #download, [data-copy], #bookmark, [popovertarget]";

/** The deck that the preview offers, if it is ready. */
function previewed() {
  const link = document.querySelector("a#play");
  const query = new URLSearchParams(link?.search);
  if (!query.has("deck")) return null;
  const words = [...document.querySelectorAll("[data-pair]")].map((row) => row.querySelector("[data-side]").textContent);
  const title = document.querySelector(".deck-title")?.textContent.trim();
  return { code: query.get("deck"), board: query.get("board") ?? "", title, words };
}

/** Calls `changed` for each version, with whether it was stored. */
export function noteDrafts(changed) {
  if (!document.getElementById("preview")) return; // a site with no service has no table
  const latest = { ...readEntry().noted }; // each draft's code, by its id
  let last = "";

  function note({ used }) {
    const deck = previewed();
    const { draft: id } = document.getElementById("preview").dataset;
    if (!deck || (deck.code === last && latest[id] === last && !used)) return;
    const draft = !used && (findDeck(deck.code)?.draft ?? true);
    const stored = putDeck(entryFor({ ...deck, draft }), findDeck(latest[id])?.draft && latest[id]);
    latest[id] = last = deck.code;
    writeEntry({ noted: latest });
    changed(stored);
  }

  for (const type of ["click", "contextmenu"]) document.addEventListener(type, ({ target }) => target.closest(USES) && note({ used: true }));
  document.addEventListener("copy", ({ target }) => target.id === "address" && note({ used: true }));
  new MutationObserver(() => note({ used: false })).observe(document.getElementById("preview"), { childList: true, subtree: true, attributeFilter: ["href", "data-draft"] });
  note({ used: false });
}
