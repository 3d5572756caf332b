// The text for the teacher: with the pupil's own name and date, for WhatsApp or the clipboard.

import { copy } from "../../shared/clipboard.js";
import { formatMoment } from "../../shared/formats.js";
import { fillSlots } from "../../shared/slots.js";
import { readEntry, writeEntry } from "../../storage/entry.js";

const stayOnEnter = (event) => event.key === "Enter" && event.preventDefault();

/** `pupil` is the known name or "", and `sent(name)` is called when she sends or copies the text. */
export function wireHandIn({ pupil, endedAt, sent }) {
  const [part, text, link, button] = ["handing-in", "hand-in", "whatsapp", "copy-hand-in"].map((id) => document.getElementById(id));
  if (!part) return;
  const field = part.querySelector("[name=name1]");
  const { finishedAt = endedAt } = readEntry();
  writeEntry({ finishedAt });

  function sign() {
    fillSlots(text, { name: field.value.trim(), date: formatMoment(finishedAt, { day: "numeric", month: "long", year: "numeric" }) });
    link.href = `https://wa.me/?text=${encodeURIComponent(text.textContent)}`;
  }

  field.value ||= pupil;
  sign();
  field.oninput = sign;
  link.onclick = () => sent(field.value.trim());
  field.addEventListener("keydown", stayOnEnter);
  button.onclick = async () => {
    const selectable = { focus() {}, select: () => getSelection().selectAllChildren(text) };
    if (await copy(selectable, text.textContent)) button.textContent = button.dataset.done;
    sent(field.value.trim());
  };
}
