// A page and the service that answers it must be of one release.
import { readEntry, writeEntry } from "../storage/entry.js";

const HEADER = "Pairs-Release";
const MEETINGS = 2; // in a row: while two releases serve side by side, the next try may reach this page's own
const LEAST_GAP = 10000; // milliseconds between two reloads

/** With a query the page comes from the service, and not from an export that is yet to be built again. */
function reloadFromService(release) {
  if (Math.abs(Date.now() - readEntry().reloadedAt) < LEAST_GAP) return;
  const address = new URL(location.href);
  address.searchParams.set("release", release);
  writeEntry({ reloadedAt: Date.now() }, address.href); // this history entry holds what is to be resumed
  location.reload();
}

/** Names the element's data-release in every request. Another release refuses it, and its sender tries again. */
export function keepToRelease(element) {
  const { release } = element.dataset;
  let met = 0;
  if (!release) return;
  document.addEventListener("htmx:config:request", ({ detail }) => (detail.ctx.request.headers[HEADER] = release));
  document.addEventListener("htmx:before:response", ({ detail }) => {
    const theirs = detail.ctx.response.headers.get(HEADER);
    met = theirs ? met + 1 : 0;
    if (met >= MEETINGS) reloadFromService(theirs);
  });
}
