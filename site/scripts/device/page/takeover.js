// Watches the line, and says when the device should play on in the service's place.

const SILENCE = 3000;
const SLOW = 700;
const SLOW_IN_A_ROW = 3;
const TAKES_NO_POSTS = [404, 405, 501];

/** The service worker marks a page that it had to take from its cache. */
const isOffline = () => !navigator.onLine || "offline" in document.documentElement.dataset;

/** Calls `giveUp` when the service cannot be waited for, with true if the host has none. */
export function watchTheLine(form, line, giveUp) {
  let slowAnswers = 0;

  function expectAnswers() {
    const waiting = [...line.unconfirmed];
    setTimeout(() => waiting.some((action) => line.unconfirmed.includes(action)) && giveUp(), SILENCE);
  }

  form.addEventListener("htmx:before:request", ({ detail: { ctx } }) => {
    ctx.sentAt = performance.now();
    if (isOffline()) giveUp();
    else expectAnswers();
  });
  document.addEventListener("htmx:before:response", ({ detail: { ctx } }) => {
    if (TAKES_NO_POSTS.includes(ctx.response.status)) giveUp(true);
  });
  document.addEventListener("htmx:after:swap", ({ detail: { ctx } }) => {
    slowAnswers = performance.now() - ctx.sentAt > SLOW ? slowAnswers + 1 : 0;
    if (slowAnswers >= SLOW_IN_A_ROW && "unfinished" in form.token.dataset) giveUp();
  });
  addEventListener("offline", () => line.unconfirmed.length && giveUp());

  // Taps may have been sent before this module arrived.
  if (line.unconfirmed.length && isOffline()) giveUp();
  else expectAnswers();
}
