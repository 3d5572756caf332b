// Narrows the gallery as its search is typed, also on a file host and with no signal.

import { readEntry, writeEntry } from "../storage/entry.js";

const form = document.getElementById("search");

function narrow() {
  const asked = form.q.value.normalize("NFD").replace(/\p{Mn}/gu, "").toLowerCase().split(/\s+/);
  for (const theme of document.querySelectorAll("#themes li")) theme.hidden = !asked.every((word) => theme.dataset.words.includes(word));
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
