// The button for sound. What makes the sound is only fetched once it is on.

import { readEntry, readPreferences, writeEntry, writePreferences } from "../shared/store.js";

export function wireSoundSwitch(form) {
  const button = form.querySelector("#sound");
  if (!button) return;

  async function show(on) {
    button.setAttribute("aria-pressed", on);
    if (on && form.dataset.sound) await import(form.dataset.sound).catch(() => show(false));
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
