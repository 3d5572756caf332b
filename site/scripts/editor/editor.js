// The deck editor: its preview follows the form. Without htmx it only says when it is out of date.

import { readEntry, writeEntry } from "../shared/store.js";
import { fieldsOf, fill, servedFields, sameFields } from "./form/fields.js";
import { followForm } from "./form/live.js";
import { showStale } from "./form/stale.js";

const form = document.getElementById("deck");
const byId = (id) => document.getElementById(id);
const { file } = form.elements;

/** This history entry keeps the form through a reload and Back, and its address holds a finished deck. */
function remember(deck) {
  writeEntry({ draft: { v: 1, fields: fieldsOf(form) } }, location.pathname + (deck ? `?deck=${deck}` : "") + location.hash);
}

function settled() {
  if (byId("pairs").value || readEntry().draft) remember(byId("preview").dataset.deck);
  byId("example").hidden = byId("pairs").value.trim() !== "";
  byId("pairs").setAttribute("aria-invalid", Boolean(byId("faults")));
}

const live = window.htmx ? followForm(form, settled) : null;

function changed() {
  const differs = !sameFields(fieldsOf(form), servedFields(form));
  remember(live || differs ? "" : byId("preview").dataset.deck);
  if (live) live.edited();
  else showStale(differs && byId("play") ? "changed" : "");
}

// A large file is refused here, before it is sent over a slow line or into a proxy's own error page.
file.addEventListener("change", () => {
  const [chosen] = file.files;
  file.setCustomValidity(chosen && chosen.size > file.dataset.most ? file.dataset.refusal : "");
  if (!chosen || !file.reportValidity()) return;
  if (live) live.send(null);
  else form.submit();
});

function dropRefusedFile() {
  if (file.validity.valid) return;
  file.value = "";
  file.setCustomValidity("");
}

form.addEventListener("input", ({ target }) => {
  if (target === file || !target.name) return;
  dropRefusedFile(); // whoever follows the advice and pastes the list must not be held up by it
  changed();
});

byId("find").addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault(); // which would ask for the preview
  byId("search").click();
});

function selectLine(number) {
  const list = byId("pairs");
  const lines = list.value.split("\n");
  const index = Math.min(number, lines.length) - 1;
  const start = lines.slice(0, index).reduce((length, line) => length + line.length + 1, 0);
  list.setSelectionRange(start, start);
  list.focus(); // scrolls to the caret, which a selection would not
  list.setSelectionRange(start, start + lines[index].length);
}

document.addEventListener("click", (event) => {
  if (event.target.closest("button")) dropRefusedFile();
  const link = event.target.closest("[data-line]");
  if (!link) return;
  event.preventDefault();
  selectLine(link.dataset.line);
});

// The language menu keeps its links, and posts the form only if there is a list to take along.
for (const button of document.querySelectorAll(".languages li > button")) {
  const link = button.previousElementSibling;
  button.hidden = true;
  link.hidden = false;
  link.addEventListener("click", (event) => {
    const { pairs, title } = form.elements;
    link.search = "";
    if (pairs.disabled || !(pairs.value || title.value)) return;
    event.preventDefault();
    button.click();
  });
}

function restore() {
  const { draft } = readEntry();
  if (draft && draft.v === 1) fill(form, draft.fields);
  if (sameFields(fieldsOf(form), servedFields(form))) settled();
  else changed();
}

// A link within the page makes another history entry, which must hold the form too.
addEventListener("popstate", () => remember(byId("preview").matches(".stale") ? "" : byId("preview").dataset.deck));

document.documentElement.classList.add("scripted");
addEventListener("pageshow", (event) => event.persisted || restore());
