// Narrows the gallery as its search is typed, also on a file host and with no signal.

import { readEntry, writeEntry } from "../storage/entry.js";
import { isFound } from "./search/matching.js";

const form = document.getElementById("search");

function narrow() {
  for (const theme of document.querySelectorAll("#themes li")) theme.hidden = !isFound(theme.dataset.words, form.q.value);
  for (const group of document.querySelectorAll("#themes section")) group.hidden = !group.querySelector("li:not([hidden])");
  document.getElementById("no-themes").hidden = Boolean(document.querySelector("#themes section:not([hidden])"));
}

form.addEventListener("input", () => {
  narrow();
  writeEntry({ asked: form.q.value }, location.pathname); // with the query, a reload would bring only what was found
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  document.querySelector("#themes li:not([hidden]) a")?.focus();
});
form.q.value ||= readEntry().asked ?? new URLSearchParams(location.search).get("q") ?? "";
narrow();
