// The button for sound. What makes the sound is only fetched once it is on.

import { logError } from "../shared/log.js";
import { readEntry, writeEntry } from "../storage/entry.js";
import { readPreferences, writePreferences } from "../storage/preferences.js";

export function wireSoundSwitch(form) {
  const button = form.querySelector("#sound");
  if (!button) return;

  async function show(on) {
    button.setAttribute("aria-pressed", on);
    try {
      if (on && form.dataset.sound) await import(form.dataset.sound);
    } catch (error) {
      logError("load the sound", error);
      button.setAttribute("aria-pressed", false);
    }
    form.dispatchEvent(new Event("sound"));
  }

  const isOn = () => button.getAttribute("aria-pressed") === "true";
  show(readEntry().sound ?? (isOn() || readPreferences().sound === true));
  button.onclick = () => {
    const sound = !isOn();
    writeEntry({ sound }); // or a reload would follow the link's sound=on again
    writePreferences({ sound });
    show(sound);
  };
}
