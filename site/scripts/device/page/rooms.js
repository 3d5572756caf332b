// The exported page is the same with a service behind it and on a plain file host, which has no rooms.

import { logAndReturn } from "../../shared/log.js";

const SERVICE_HAS_ROOMS = 204;

/** `undrawn` says that this page came from a file host or the cache, or shows a visitor's own photos. */
export async function withdrawRoomsIfNone(undrawn) {
  const offer = document.getElementById("rooms");
  if (!offer || !(undrawn || document.querySelector("script[data-check]"))) return; // the service drew it
  const answer = undrawn ? null : await fetch(`${new URL(offer.action).pathname}?probe`, { method: "HEAD" }).catch(logAndReturn("ask for rooms", null));
  const onlyBusy = answer?.status === 429 || answer?.status >= 500;
  if (answer?.status !== SERVICE_HAS_ROOMS && !onlyBusy) offer.remove();
}
