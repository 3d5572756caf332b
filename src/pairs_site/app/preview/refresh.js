// @ts-check
// Loads the page again when the server has a newer edition of the site than the one that drew it.

const here = new URL(import.meta.url);

/** @type {EventSource | undefined} */
let news;

/** A browser has only six connections to a server, so a hidden tab gives its own up. */
function listenWhileVisible() {
  news?.close();
  if (document.hidden) return;
  news = new EventSource(new URL(`news${here.search}`, here));
  news.addEventListener("message", () => {
    news?.close();
    location.reload();
  });
}

document.addEventListener("visibilitychange", listenWhileVisible);
listenWhileVisible();
