// Sends the result of a day's game: by the phone's share sheet, or else by the clipboard.
import { announceNextLabel, copy } from "../../shared/clipboard.js";

async function share(button, field) {
  if (navigator.share) {
    const failure = await navigator.share({ text: field.value }).catch((error) => error);
    // Cancelled, or tapped again while the sheet was opening.
    if (!failure || ["AbortError", "InvalidStateError"].includes(failure.name)) return;
  }
  announceNextLabel(button);
  if (await copy(field)) button.lastElementChild.textContent = button.dataset.done;
}

/** Each such button is a link to the field that holds its text. */
export function wireShareButtons() {
  document.addEventListener("click", (event) => {
    const button = event.target.closest("#share-day, #share-kept");
    if (!button) return;
    event.preventDefault();
    share(button, document.querySelector(button.hash));
  });
}

/** Offers a result that the history holds, if `text` is one. */
export function showKeptResult(text) {
  const part = document.getElementById("kept-result");
  if (!part) return;
  part.hidden = !text;
  part.querySelector("textarea").value = text ?? "";
}
