// Sends a challenge with its sender's name: by the phone's share sheet, or else by the clipboard.

import { announceNextLabel, copy } from "../shared/clipboard.js";
import { readPreferences, writePreferences } from "../storage/preferences.js";

async function send(link, spelt) {
  const { message, done } = link.dataset;
  if (navigator.share) return navigator.share({ text: message, url: link.href });
  announceNextLabel(link);
  if (await copy(spelt, `${message} ${link.href}`)) link.textContent = done;
}

export default function (part) {
  const [sender, link, spelt] = ["[name=from]", "a", "textarea"].map((selector) => part.querySelector(selector));

  function sign() {
    const query = new URLSearchParams(link.search);
    if (sender.value.trim()) query.set("from", sender.value.trim());
    else query.delete("from");
    link.search = query;
    spelt.value = link.href;
  }

  sender.value = readPreferences().sender ?? sender.value;
  sign();
  sender.oninput = () => {
    sign();
    writePreferences({ sender: sender.value });
  };
  sender.addEventListener("keydown", ({ key }) => key === "Enter" && link.click());
  link.onclick = (event) => {
    event.preventDefault();
    // Where the share sheet fails, the link is left ready to copy.
    send(link, spelt).catch((error) => error.name === "AbortError" || spelt.select());
  };
}
