// @ts-check
// The progress page's two buttons: save everything, and restore.

import { localDate } from "../../shared/dates.js";
import { elementById } from "../../shared/elements.js";
import { saveFile } from "../../shared/files.js";
import { logAndReturn, logError } from "../../shared/log.js";
import { stamp } from "../../shared/slots.js";
import { gather, openBackup } from "../../storage/backup/file.js";
import { merge } from "../../storage/backup/merging.js";
import { listPhotoDecks } from "../../storage/photo-decks.js";

/** @import { Backup } from "../../storage/backup/file.js" */
/** @import { PhotoDeck } from "../../storage/photo-decks.js" */

/**
 * Shows the message with this name, and returns it.
 * @param {string} news
 * @param {Backup} [backup] Its decks and games are counted in the message.
 * @returns {HTMLElement}
 */
function say(news, backup) {
  const counts = backup && {
    decks: backup.decks.length + backup.photoDecks.length,
    games: backup.history.games.length,
  };
  const message = stamp(`backup-${news}`, counts);
  elementById("backup-news").replaceChildren(message);
  return message;
}

/**
 * A page cannot tell whether the browser has kept a download, so the message asks the visitor to look.
 * @param {PhotoDeck[]} photoDecks
 * @param {string} news
 */
function download(photoDecks, news) {
  let backup;
  try {
    backup = gather(photoDecks);
  } catch (error) {
    logError("gather the backup", error);
    say("not-read");
    return;
  }
  const name = `${elementById("backup").dataset.name}-${localDate()}.json`;
  saveFile(new Blob([JSON.stringify(backup)], { type: "application/json" }), name);
  say(news, backup);
}

async function saveEverything() {
  const photoDecks = await listPhotoDecks((deck) => deck).catch(logAndReturn("read the photos", null));
  if (photoDecks) {
    download(photoDecks, "offered");
    return;
  }
  // Some private windows can never read photos, and the rest is still worth saving there.
  const withoutPhotos = say("photos-not-read").querySelector("button");
  withoutPhotos?.addEventListener("click", () => {
    download([], "offered-without-photos");
    elementById("backup").focus();
  });
}

/** @param {File} file */
async function restore(file) {
  const backup = await openBackup(file);
  if (typeof backup === "string") say(backup);
  else if (await merge(backup)) say("restored", backup);
  else say("full");
}

/** @param {() => void} restored It is called after each file. */
export function wireBackup(restored) {
  const picker = /** @type {HTMLInputElement} */ (elementById("restore"));
  elementById("backups").hidden = false;
  elementById("backup").addEventListener("click", ({ detail: taps }) => {
    if (taps <= 1) saveEverything();
  });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    picker.value = ""; // This lets the same file be chosen again.
    if (file) restore(file).then(restored);
  });
}
