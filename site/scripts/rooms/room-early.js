// Runs before a room is drawn, also in browsers that are too old for its own script.

import { keptRoom, roomOfThisEntry } from "../storage/rooms.js";

function start({ link, reload, reloadFrom }) {
  const { classList } = document.documentElement;
  classList.add("live");
  // The page was drawn for a stranger, and must not ask for a name that it is about to get back.
  const seated = roomOfThisEntry() || keptRoom(link);
  if (seated && !location.search.includes("seat=")) classList.add("returning");

  function goOnByReloading() {
    classList.remove("live", "returning");
    if (Number(reload)) setTimeout(() => location.replace(reloadFrom), 1000 * reload);
  }

  addEventListener("load", () => document.querySelector("#room.scripted") || goOnByReloading());
  addEventListener("plain", goOnByReloading, { once: true }); // The room's own script has given up.
}

start(document.currentScript.dataset);
