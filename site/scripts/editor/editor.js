// @ts-check
// The deck editor: its preview follows the form. Without htmx it only says when it is out of date.

import { allIn, elementById, targetWithin } from "../shared/elements.js";
import { readDraft, writeDraft } from "../storage/draft.js";
import { fieldsOf, fill, sameTable, servedFields } from "./form/fields.js";
import { LiveForm } from "./form/live.js";
import { allSides, helpWithRows, holdsSeveralCells } from "./form/rows.js";
import { showStale } from "./form/stale.js";

/** @param {string} id */
const inputById = (id) => /** @type {HTMLInputElement} */ (elementById(id));

const form = /** @type {HTMLFormElement} */ (elementById("deck"));
const file = /** @type {HTMLInputElement} */ (form.elements.namedItem("file"));
const list = inputById("pairs");
const served = servedFields(form);
const live = "htmx" in window ? new LiveForm(form, settled) : null;

const hasRows = () => allSides().some((side) => side.value);

/** This history entry keeps the form through a reload and Back, and its address holds a finished deck. */
function remember() {
  const code = elementById("preview").matches(".stale") ? "" : elementById("outcome").dataset.code;
  writeDraft(fieldsOf(form), location.pathname + (code ? `?deck=${code}` : "") + location.hash);
}

function settled() {
  if (hasRows() || list.value || inputById("state").value || readDraft()) remember();
  elementById("example").hidden = hasRows() || list.value.trim() !== "";
}

/** @param {{isTableOnly: boolean}} scope */
function changed(scope) {
  if (live) live.edited(scope);
  else if (document.getElementById("play") && !sameTable(fieldsOf(form), served)) showStale("changed");
  else showStale("");
  settled();
}

/**
 * A language is that of every set, and pasted rows may outgrow the set on show.
 * @param {HTMLInputElement} field
 */
function reachesOtherSets(field) {
  return field.matches("select") || holdsSeveralCells(field.value);
}

/** A large file is refused here, before it is sent over a slow line or into a proxy's own error page. */
function fileChosen() {
  const chosen = file.files?.[0];
  const isTooLarge = chosen && chosen.size > Number(file.dataset.most);
  file.setCustomValidity(isTooLarge ? (file.dataset.refusal ?? "") : "");
  if (!chosen || !file.reportValidity()) return;
  elementById("read").click();
}

/** Whoever follows the advice and pastes the list must not be held up by the file. */
function dropRefusedFile() {
  if (file.validity.valid) return;
  file.value = "";
  file.setCustomValidity("");
}

/** @param {string} text */
const linesIn = (text) => text.split("\n").filter((line) => line.trim());

/** A phone's keyboard pastes without a paste event, so a paste is told by how many lines have changed. */
function isListPasted() {
  const before = linesIn(String(readDraft()?.fields?.pairs ?? ""));
  const now = linesIn(list.value);
  if (now.length > before.length + 1) return true;
  const known = new Set(before);
  const linesOneKeyChanges = now.length === before.length + 1 ? 2 : 1;
  return now.filter((line) => !known.has(line)).length > linesOneKeyChanges;
}

/** A list that is pasted over an empty table is read at once. */
function listChanged() {
  if (live && isListPasted() && !hasRows() && !document.getElementById("sets")) elementById("read").click();
  settled();
}

/** The language menu keeps its links, and posts the form only if there is a list to take along. */
function takeFormToOtherLanguages() {
  for (const button of allIn(document, ".languages li > button")) {
    const link = /** @type {HTMLAnchorElement} */ (button.previousElementSibling);
    button.hidden = true;
    link.hidden = false;
    link.addEventListener("click", (event) => {
      link.search = "";
      const hasWork = list.value || hasRows() || inputById("title").value || inputById("state").value;
      if (list.disabled || !hasWork) return;
      event.preventDefault();
      button.click();
    });
  }
}

/**
 * Version 1 held a list's text, which is read in with the choices that it had.
 * @param {Record<string, string>} stored
 */
function openFirstDraft({ pairs, title, rows, separator, first, numbers, columns }) {
  fill(form, { pairs, title });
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
  if (draft?.fields) fill(form, draft.fields);
  if (sameTable(fieldsOf(form), served)) settled();
  else changed({ isTableOnly: false });
}

helpWithRows(form);
takeFormToOtherLanguages();
file.addEventListener("change", fileChosen);

// These two serve only the page without script. Here validation must stay on, to hold back a file that is too large.
file.required = false;
form.noValidate = false;

form.addEventListener("input", (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  if (field === file || !field.name) return;
  dropRefusedFile();
  if (field === list) listChanged();
  else changed({ isTableOnly: !reachesOtherSets(field) });
});

elementById("find").addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault(); // Enter would ask for the preview.
  elementById("search").click();
});

document.addEventListener("click", (event) => targetWithin(event, "button") && dropRefusedFile());

// A link within the page makes another history entry, which must hold the form too.
addEventListener("popstate", remember);
addEventListener("pageshow", (event) => event.persisted || restore());
document.documentElement.classList.add("scripted");
