// The progress page's two buttons: save everything, and restore.
import { stamp } from "../../shared/slots.js";
import { localDate } from "../../shared/dates.js";
import { gather, open } from "../../storage/backup/file.js";
import { merge } from "../../storage/backup/merging.js";

const byId = (id) => document.getElementById(id);

function say(news, backup) {
  const counts = backup && { decks: backup.decks.length + backup.photoDecks.length, games: backup.history.games.length };
  byId("backup-news").replaceChildren(stamp(`backup-${news}`, counts));
}

async function save() {
  const backup = await gather();
  const file = new Blob([JSON.stringify(backup)], { type: "application/json" });
  const download = `${byId("backup").dataset.name}-${localDate()}.json`;
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download }).click();
  say("saved", backup);
}

async function restore(file) {
  const { backup, fault } = await open(file);
  say(fault ?? ((await merge(backup)) ? "restored" : "full"), backup);
}

/** Calls `restored` after each file. */
export function wireBackup(restored) {
  byId("backups").hidden = false;
  byId("backup").onclick = ({ detail: taps }) => taps > 1 || save();
  byId("restore").onchange = ({ target }) => {
    const [file] = target.files;
    target.value = ""; // so that the same file can be chosen again
    if (file) restore(file).then(restored);
  };
}
