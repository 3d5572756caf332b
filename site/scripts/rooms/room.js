// The script of a room's page. docs/reference/forms.md describes what it says to the server.

import { keepToRelease } from "../transport/release.js";
import { ignoreDoubleTaps } from "./room/double-taps.js";
import { offerLink } from "./room/invitation.js";
import { offerResults } from "./room/results.js";
import { Room } from "./room/room.js";

const page = document.getElementById("room");

// Where htmx cannot run, or has not arrived, the page goes on by reloading.
if (window.htmx) {
  keepToRelease(page);
  new Room(page).open();
  ignoreDoubleTaps(page);
  offerLink();
  offerResults(page);
}
