// Runs before a room is drawn, also in browsers that are too old for its own script.

import { keptRoom, roomOfThisEntry } from "../storage/rooms.js";

function start({ link, reload, reloadFrom }) {
  const { classList } = document.documentElement;
  classList.add("live");
  // The page was drawn for a stranger, and must not ask for a name that it is about to get back.
  const seated = roomOfThisEntry() || keptRoom(link);
  if (seated && !location.search.includes("seat=")) classList.add("returning");

  addEventListener("load", () => {
    if (document.querySelector("#room.scripted")) return;
    classList.remove("live", "returning");
    if (Number(reload)) setTimeout(() => location.replace(reloadFrom), 1000 * reload);
  });
}

start(document.currentScript.dataset);
