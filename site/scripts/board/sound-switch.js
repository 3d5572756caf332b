// @ts-check
// The button for sound. What makes the sound is only fetched once it is on.

import { logError } from "../shared/log.js";
import { readEntry, writeEntry } from "../storage/entry.js";
import { readPreferences, writePreferences } from "../storage/preferences.js";

/**
 * What the history entry notes of the player's last press of the button.
 * @type {{sound: boolean, isSoundStored: boolean} | null}
 */
let choice = null;

/** @param {boolean} isOnInLink */
function isWanted(isOnInLink) {
  const own = readPreferences().sound;
  if (!choice) return isOnInLink || own === true;
  // Once the player has chosen, the link no longer counts. She may have chosen again on another page since.
  return choice.isSoundStored ? (own ?? choice.sound) : choice.sound;
}

/** Takes the player's choice along when Back or Forward leads to this game in another language or view. */
export function carrySoundToThisEntry() {
  if (choice) writeEntry(choice);
}

/** @param {HTMLElement} form */
export function wireSoundSwitch(form) {
  const button = /** @type {HTMLButtonElement} */ (form.querySelector("#sound"));
  if (!button) return;

  /**
   * @param {boolean} on
   * @param {{byPlayer: boolean}} cause The focus cannot tell, because Safari gives none to a clicked button.
   */
  async function show(on, cause) {
    button.setAttribute("aria-pressed", String(on));
    try {
      if (on && form.dataset.sound) await import(form.dataset.sound);
    } catch (error) {
      logError("load the sound", error);
      button.setAttribute("aria-pressed", "false");
    }
    form.dispatchEvent(new CustomEvent("sound", { detail: cause }));
  }

  const isOn = () => button.getAttribute("aria-pressed") === "true";
  const { sound, isSoundStored } = readEntry();
  if (sound !== undefined) choice = { sound, isSoundStored };
  show(isWanted(isOn()), { byPlayer: false });
  button.onclick = () => {
    const on = !isOn();
    choice = { sound: on, isSoundStored: writePreferences({ sound: on }) };
    writeEntry(choice);
    show(on, { byPlayer: true });
  };
}
