// The text for the teacher: with the pupil's own name and date, for WhatsApp or the clipboard.

import { copy } from "../../shared/clipboard.js";
import { formatMoment } from "../../shared/formats.js";
import { fillSlots } from "../../shared/slots.js";
import { readEntry, writeEntry } from "../../storage/entry.js";
import { readPreferences, writePreferences } from "../../storage/preferences.js";

const stayOnEnter = (event) => event.key === "Enter" && event.preventDefault();

export function wireHandIn(knownName, endedAt) {
  const [part, text, link, button] = ["handing-in", "hand-in", "whatsapp", "copy-hand-in"].map((id) => document.getElementById(id));
  if (!part) return;
  const field = part.querySelector("[name=name1]");
  const { finishedAt = endedAt } = readEntry();
  writeEntry({ finishedAt });

  function sign() {
    fillSlots(text, { name: field.value.trim(), date: formatMoment(finishedAt, { day: "numeric", month: "long", year: "numeric" }) });
    link.href = `https://wa.me/?text=${encodeURIComponent(text.textContent)}`;
  }

  field.value ||= knownName || readPreferences().sender || "";
  sign();
  field.oninput = () => {
    sign();
    writePreferences({ sender: field.value });
  };
  field.addEventListener("keydown", stayOnEnter);
  button.onclick = async () => {
    const selectable = { focus() {}, select: () => getSelection().selectAllChildren(text) };
    if (await copy(selectable, text.textContent)) button.textContent = button.dataset.done;
  };
}
