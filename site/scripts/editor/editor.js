// The deck editor: its preview follows the form. Without htmx it only says when it is out of date.

import { readDraft, writeDraft } from "../storage/draft.js";
import { fieldsOf, fill, servedFields, sameTable } from "./form/fields.js";
import { LiveForm } from "./form/live.js";
import { helpWithRows } from "./form/rows.js";
import { showStale } from "./form/stale.js";

const form = document.getElementById("deck");
const byId = (id) => document.getElementById(id);
const { file, pairs } = form.elements;

/** This history entry keeps the form through a reload and Back, and its address holds a finished deck. */
function remember(deck) {
  writeDraft(fieldsOf(form), location.pathname + (deck ? `?deck=${deck}` : "") + location.hash);
}

const hasRows = () => Array.from(form.querySelectorAll("#rows textarea")).some((side) => side.value);
const offeredDeck = () => (byId("preview").matches(".stale") ? "" : byId("preview").dataset.deck);

function settled() {
  if (hasRows() || pairs.value || byId("state").value || readDraft()) remember(offeredDeck());
  byId("example").hidden = hasRows() || pairs.value.trim() !== "";
}

const live = window.htmx ? new LiveForm(form, settled) : null;

function changed() {
  if (live) live.edited();
  else showStale(byId("play") && !sameTable(fieldsOf(form), servedFields(form)) ? "changed" : "");
  settled();
}

helpWithRows(form);

// A large file is refused here, before it is sent over a slow line or into a proxy's own error page.
file.addEventListener("change", () => {
  const [chosen] = file.files;
  file.setCustomValidity(chosen && chosen.size > file.dataset.most ? file.dataset.refusal : "");
  if (!chosen || !file.reportValidity()) return;
  byId("read").click();
});

function dropRefusedFile() {
  if (file.validity.valid) return;
  file.value = "";
  file.setCustomValidity("");
}

const linesIn = (text) => text.split("\n").filter((line) => line.trim());

/** A list that is pasted over an empty table is read at once. A phone's keyboard pastes without a paste event. */
function listChanged() {
  const [before, now] = [readDraft()?.fields?.pairs ?? "", pairs.value].map(linesIn);
  const known = new Set(before);
  const typed = now.length === before.length + 1 ? 2 : 1; // lines that one key can change
  const pasted = now.length > before.length + 1 || now.filter((line) => !known.has(line)).length > typed;
  if (live && pasted && !hasRows()) byId("read").click();
  settled();
}

form.addEventListener("input", ({ target }) => {
  if (target === file || !target.name) return;
  dropRefusedFile(); // whoever follows the advice and pastes the list must not be held up by it
  if (target === pairs) listChanged();
  else changed();
});

byId("find").addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault(); // which would ask for the preview
  byId("search").click();
});

document.addEventListener("click", ({ target }) => target.closest("button") && dropRefusedFile());

// The language menu keeps its links, and posts the form only if there is a list to take along.
for (const button of document.querySelectorAll(".languages li > button")) {
  const link = button.previousElementSibling;
  button.hidden = true;
  link.hidden = false;
  link.addEventListener("click", (event) => {
    link.search = "";
    if (pairs.disabled || !(pairs.value || hasRows() || byId("title").value)) return;
    event.preventDefault();
    button.click();
  });
}

/** Version 1 held a list's text, which is read in with the choices that it had. */
function openFirstDraft({ pairs: list, title, rows, separator, first, numbers, columns }) {
  fill(form, { pairs: list, title });
  const choices = Object.entries({ separator, first, numbers, columns }).filter(([, value]) => value);
  if (live) live.send([["read", "1"], ["rows", rows || ""], ...choices], "");
  else showStale("changed");
}

function restore() {
  const draft = readDraft();
  if (draft?.unreadList) {
    openFirstDraft(draft.unreadList);
    return;
  }
  if (draft) fill(form, draft.fields);
  if (sameTable(fieldsOf(form), servedFields(form))) settled();
  else changed();
}

// A link within the page makes another history entry, which must hold the form too.
addEventListener("popstate", () => remember(offeredDeck()));

document.documentElement.classList.add("scripted");
addEventListener("pageshow", (event) => event.persisted || restore());
