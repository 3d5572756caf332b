// Plays any game's form without page loads. It knows no rules: it follows the marks that the server
// puts on the board, which docs/adding-a-game.md lists.
//
// Every action is sent at once, with the last confirmed token and all actions since. So a lost, late or
// repeated request does no harm: any answer newer than the one on show is right.

const swap = htmx.swap.bind(htmx); // without htmx this fails, and the plain form plays on
const form = document.getElementById("game");
const address = form.getAttribute("action");
const find = (selector, root = form) => root.querySelector(selector);
const all = (selector, root = form) => [...root.querySelectorAll(selector)];
const now = () => performance.now();

const MAX_QUEUE = 60; // below the server's limit for one request
const STALL = 2000;

let nonce = Array.from(crypto.getRandomValues(new Uint8Array(32)), (n) => (n + 256).toString(16).slice(1)).join("");
let token, marks, lockedUntil;
let queue = []; // [name, value, button] of each unconfirmed action
let held = []; // taps that wait to see whose turn it is
let confirmed = 0;
let tries = 0; // above 0 while reconnecting
let retryTimer, stepTimer;
let paused = form.classList.contains("paused");
let played = 0, since = 0, sentTime = 0;

// The clock

const elapsed = () => Math.round(played + (since && now() - since));

function drawClock() {
  const seconds = Math.floor(elapsed() / 1000), clock = find("#clock");
  const text = Math.floor(seconds / 60) + ":" + String(seconds % 60).padStart(2, 0);
  if (clock && clock.textContent != text) clock.textContent = text;
}

// Brings the page, the timers and the saved game into line with the variables above.
function settle() {
  const active = !paused && !tries && !document.hidden;
  played = elapsed();
  since = active && ("running" in marks || queue.length) ? now() : 0;
  drawClock();
  clearTimeout(stepTimer);
  if (active && +marks.auto && !queue.length) stepTimer = setTimeout(push, marks.auto, ["step", "1"]);
  const link = find("#link"), news = tries ? link.dataset.text : "";
  if (link.textContent != news) link.textContent = news;
  const waiting = [...queue, ...held].map((action) => action[2]);
  for (const button of [...all(".pending"), ...waiting]) button?.classList.toggle("pending", waiting.includes(button));
  if (token || queue.length) save({ v: 1, token, nonce, ms: played, paused, queue: queue.map((a) => a.slice(0, 2)) });
}

// The saved game: one for each history entry, or one that lasts where the form has data-keep

const entry = history.state?.game ?? Math.random().toString(36).slice(2);
let slot = "pairs-site:game:" + (form.dataset.keep ?? entry);

const claimEntry = () => history.replaceState({ ...history.state, game: entry }, "", address + location.hash);

function stored(use) {
  try {
    return slot && use(form.dataset.keep ? localStorage : sessionStorage);
  } catch {} // storage is blocked or full: the game just will not resume
}
const load = () => stored((storage) => JSON.parse(storage.getItem(slot)));
const save = (game) => stored((storage) => storage.setItem(slot, JSON.stringify(game)));

function forget() {
  stored((storage) => storage.removeItem(slot));
  slot = "";
}

// Sending

function act(action) {
  if (paused || now() < lockedUntil || queue[0]?.[0] == "redraw" || queue.length >= MAX_QUEUE) return;
  // A double tap must not use up the rest of the move.
  if (queue.length < marks.left && queue.some((sent) => sent[2] == action[2])) return;
  if (marks.auto) {
    if (marks.auto == 0 && !queue.length) push(["step", "1"]);
  } else if (!(queue.length >= marks.left && (tries || "hold" in marks))) {
    push(action);
  } else if (!tries && queue.length) {
    held.push(action);
    settle();
  }
}

function push(action) {
  queue.push(action);
  sentTime = elapsed();
  settle();
  send();
}

function retryIn(delay) {
  clearTimeout(retryTimer);
  retryTimer = setTimeout(() => {
    reconnecting();
    retryIn(STALL * Math.min(tries, 4));
    send();
  }, delay);
}

function reconnecting() {
  tries++;
  played = sentTime; // the wait is not playing time
  since = 0;
  held = [];
  settle();
}

async function send() {
  const upTo = confirmed + queue.length, answer = document.createElement("template");
  const fields = [["token", token], ["nonce", token ? "" : nonce], ["ms", sentTime], ...queue.map((a) => a.slice(0, 2))];
  if (!retryTimer) retryIn(STALL);
  try {
    const response = await fetch(address, {
      method: "POST",
      headers: { "HX-Request": "true" },
      body: new URLSearchParams(fields),
      signal: AbortSignal.timeout?.(15000),
    });
    answer.innerHTML = await response.text();
  } catch {}
  if (upTo <= confirmed) return;
  // Anything but our own answer, such as a proxy's error page, counts as a lost one.
  const [first] = answer.content.children;
  if (first?.id == "trouble") {
    forget();
    show(answer, confirmed + queue.length);
  } else if (all("#token", answer.content).some((field) => field.parentNode == answer.content)) {
    show(answer, upTo);
  } else if (upTo == confirmed + queue.length) {
    reconnecting();
    retryIn(Math.min(125 * 2 ** tries, 4000) * (0.75 + Math.random() / 2));
  }
}

// Showing

function read(root) {
  const field = find("#token", root);
  if (!field) return (marks = { left: 0, hold: "" }); // refused: nothing more can be played
  token = field.value;
  marks = { ...field.dataset, ...find("#status", root)?.dataset };
  lockedUntil = now() + (+marks.lock || 0);
  if (!queue.length && !("running" in marks)) [played, since] = [+marks.ms, 0];
}

async function show(answer, upTo) {
  const { content } = answer, hadFocus = form.contains(document.activeElement);
  const said = all("#say>*", content).slice(confirmed - upTo); // earlier ones were said by an earlier answer
  const [name] = queue.splice(0, upTo - confirmed).pop();
  const turned = name == "step" && find(".new", content)?.closest("button").id;
  form.classList.toggle("resumed", name == "redraw");
  confirmed = upTo;
  clearTimeout(retryTimer);
  retryTimer = tries = 0;
  if (queue.length) retryIn(STALL);
  read(content);
  find("#say", content)?.remove();
  const selectOOB = [...content.children].map(({ id }) => `#${id}:outerMorph`).join();
  await swap({ text: answer.innerHTML, selectOOB, sourceElement: form, target: form, swap: "none" });
  find("#say").replaceChildren(...said);
  if (turned) find("#" + turned).scrollIntoView({ block: "nearest" }); // a long board scrolls
  held.splice(0).forEach(act);
  settle();
  rove();
  if (hadFocus && !document.activeElement.offsetParent) cursor?.focus({ preventScroll: true });
  enhance();
  form.dispatchEvent(new CustomEvent("shown", { detail: said }));
}

// Loads the modules that visible parts ask for.
function enhance() {
  for (const part of all("[data-script]", document)) {
    if (!part.closest("details:not([open])")) import(part.dataset.script).then((module) => module.default(part), () => {});
  }
}

// The board as one Tab stop

let cursor;
const cells = () => all("[data-grid]>button");

function rove(to = cursor) {
  const buttons = cells();
  cursor = buttons.includes(to) ? to : buttons[0];
  for (const button of buttons) button.tabIndex = button == cursor ? 0 : -1;
}

form.addEventListener("focusin", ({ target }) => cells().includes(target) && rove(target));

form.addEventListener("keydown", (event) => {
  const buttons = cells(), at = buttons.indexOf(event.target), last = buttons.length - 1;
  if (event.repeat && event.key == "Enter") event.preventDefault(); // a key that is held down presses once
  if (at < 0 || event.altKey || event.metaKey) return;
  const style = getComputedStyle(event.target.parentNode);
  const columns = style.gridTemplateColumns.split(" ").length, start = at - (at % columns);
  const forward = style.direction == "rtl" ? -1 : 1;
  const to = {
    ArrowRight: at + forward,
    ArrowLeft: at - forward,
    ArrowDown: at + columns,
    ArrowUp: at - columns,
    Home: event.ctrlKey ? 0 : start,
    End: event.ctrlKey ? last : Math.min(start + columns - 1, last),
  }[event.key];
  if (to == undefined) return;
  event.preventDefault();
  buttons[to]?.focus();
});

// Input

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter;
  if (button.name == "pause") {
    paused = form.classList.toggle("paused");
    settle();
    (paused ? find(".cover button") : cursor)?.focus();
  } else if (button.getAttribute("aria-disabled") != "true") {
    act([button.name, button.value, button]);
  }
});
form.addEventListener("act", (event) => act(event.detail)); // from a game's own script
document.addEventListener("click", ({ target }) => {
  // Any other address has its own saved game, and Back should still find this one.
  if (target.closest("a[data-new]")?.getAttribute("href") == address) forget();
});
document.addEventListener("toggle", enhance, true);
addEventListener("hashchange", claimEntry); // following an anchor makes a new history entry
document.addEventListener("visibilitychange", () => {
  // Another tab may have played a lasting game on, and this one must not save over that.
  if (!form.dataset.keep || (load()?.token ?? token) == token) settle();
  else if (!document.hidden) location.reload();
});
addEventListener("online", () => tries && send());

read(form);
played = +marks.ms;
if (new URLSearchParams(location.search).has("new")) stored((storage) => storage.removeItem(slot));
claimEntry();
form.classList.add("scripted");
rove(document.activeElement);
enhance();
setInterval(drawClock, 250);

const saved = load();
if (saved?.v == 1 && Array.isArray(saved.queue)) {
  ({ token, nonce, ms: played } = saved);
  paused = form.classList.toggle("paused", !!saved.paused);
  queue = [["redraw", "1"], ...saved.queue.filter(([name]) => name != "redraw")];
  sentTime = played;
  send();
}
settle();
