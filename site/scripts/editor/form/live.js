// Sends the editor's form through htmx. An answer counts only if nothing was typed or pressed since its request,
// and every press is sent again until then. So a late or lost answer undoes nothing.

import { keepToRelease } from "../../transport/release.js";
import { showServed } from "./fields.js";
import { showStale } from "./stale.js";

const UPLOAD_TIMEOUT = 180000; // milliseconds: 2 MB over a slow line
const MOST_PRESSES = 40; // the service reads only so many fields
const byId = (id) => document.getElementById(id);
const isOurs = (text) => /<section id="preview"[^>]* hx-swap-oob/.test(text); // and not a proxy's or a portal's page

/** Keeps a field or a pressed button under the finger while what stands above it grows or shrinks. */
function holdInPlace(id) {
  const top = () => byId(id).getBoundingClientRect().top;
  const before = byId(id) && top();
  return () => before !== null && byId(id) && scrollBy(0, top() - before);
}

function show(id) {
  byId(id).focus({ preventScroll: true });
  const { top } = byId(id).getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) byId(id).scrollIntoView();
}

function leadsTo(button) {
  if (button.name === "set") return "table";
  if (button.name === "new") return "pairs";
  return button.closest("#work, #versions") ? "" : "preview";
}

/** Calls `settled` whenever the preview has caught up with the form. */
export function followForm(form, settled) {
  const { file, pairs } = form.elements;
  let revision = 0;
  let presses = []; // the [name, value] of each that no answer has covered
  let asked = false; // for a preview, and not only typed
  let shownNext = ""; // the id of what the last press leads to
  let listSent = ""; // the box is emptied once that has become rows
  let fault = ""; // why the last request brought no preview: "lost", or "busy" if the service has too many files
  let clicked = null; // before iOS 15.4, a submit event has no submitter

  function request(trigger) {
    revision += 1;
    showStale(fault || "waiting");
    htmx.trigger(form, trigger);
  }

  function edited() {
    asked = false;
    shownNext = "";
    request("edited");
  }

  /** `pressed` holds names and values. */
  function send(pressed, destination = "preview") {
    presses = [...presses, ...pressed].slice(-MOST_PRESSES);
    shownNext = destination;
    asked = true;
    request("pressed");
  }

  const on = (name, handle) => form.addEventListener(`htmx:${name}`, (event) => event.target === form && handle(event.detail.ctx, event));

  on("config:request", (ctx, event) => {
    if (pairs.disabled) event.preventDefault(); // a file host, as the page says
    const { body, headers } = ctx.request;
    const upload = body.get("file");
    body.delete("file");
    for (const [name, value] of presses) body.append(name, value);
    if (!asked) body.append("quiet", "1");
    const brings = body.has("read") || body.get("add") === "1" || (body.has("choose") && pairs.value !== "");
    if (brings) listSent = pairs.value;
    else body.delete("pairs");
    ctx.uploads = brings && Boolean(upload && upload.name);
    if (ctx.uploads) body.append("file", upload);
    if (brings) ctx.request.timeout = UPLOAD_TIMEOUT;
    form.setAttribute("hx-encoding", brings ? "multipart/form-data" : "application/x-www-form-urlencoded"); // a tenth of the size, for a table
    delete headers["HX-Current-URL"]; // a deck's link is long, and a phone's uplink slow
    ctx.revision = revision;
  });

  on("after:request", (ctx, event) => {
    ctx.accepted = ctx.revision === revision && isOurs(ctx.text);
    if (!ctx.accepted) event.preventDefault();
    else ctx.restorePlace = holdInPlace(document.activeElement.closest("#work, #sets, #versions") ? document.activeElement.id : "");
  });

  on("after:swap", (ctx) => {
    const typedIn = presses.length ? null : document.activeElement;
    presses = [];
    fault = "";
    if (ctx.uploads) file.value = "";
    if ("taken" in byId("state").dataset && pairs.value === listSent) pairs.value = "";
    showServed(byId("table"), typedIn);
    settled();
    ctx.restorePlace();
    if (document.activeElement.matches("#find, #search, #offer")) byId("found").scrollIntoView({ block: "nearest" });
    else if (shownNext) show(shownNext);
    else if (!typedIn && document.activeElement === document.body) byId("table").focus({ preventScroll: true }); // its button has gone
  });

  on("finally:request", (ctx) => {
    if (ctx.accepted || ctx.revision !== revision) return;
    const pause = ctx.response && Number(ctx.response.headers.get("retry-after"));
    fault = pause && ctx.response.status === 503 ? "busy" : "lost";
    showStale(fault);
    // A whole class may have been refused at once, and should not come back at once.
    if (pause) setTimeout(() => ctx.revision === revision && request("pressed"), 1000 * pause * (1 + Math.random()));
    if (asked) byId("stale").scrollIntoView({ block: "nearest" });
  });

  document.addEventListener("click", (event) => {
    clicked = event.target.closest("button");
    // The second half of a double tap would undo the first, or take the next row too.
    if (clicked && clicked.matches("#table button, [name=undo], [name=add]") && event.detail === 2) event.preventDefault();
  });

  form.addEventListener("submit", (event) => {
    const button = clicked;
    clicked = null;
    if (button && button.closest(".languages li")) return;
    event.preventDefault();
    if (button && button.name) send([[button.name, button.value]], leadsTo(button));
    else send([]);
  });

  addEventListener("online", () => fault && request("pressed"));
  keepToRelease(form);
  htmx.process(form);
  return { edited, send };
}
