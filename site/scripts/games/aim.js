// Times a run without the network, then reports its shots. games/aim/report.py describes the report.

import { formatDuration } from "../shared/duration.js";

const part = (id) => document.getElementById(id);
const form = part("game"), SIDE = 1000;
const digits = (number, width) => number.toString(36).padStart(width, 0);
let run, ticker;

function place(element, [x, y]) {
  element.style.left = `${(100 * x) / SIDE}%`;
  element.style.top = `${(100 * y) / SIDE}%`;
}

const target = () => run.targets[run.hits % run.targets.length];

function draw(time = 0) {
  const seconds = +run.goal ? Math.floor(time / 1000) : Math.ceil((run.limit - time) / 1000);
  part("timer").textContent = formatDuration(seconds * 1000);
  part("hits").textContent = run.hits;
  part("misses").textContent = run.shots.length - run.hits;
}

function present() {
  place(part("target"), target());
  if (run.device === "keys") part("call").textContent = part("target").dataset.key = target()[2];
}

function begin(device, start) {
  const { dataset } = part("course");
  run = { ...dataset, targets: JSON.parse(dataset.targets), device, start, hits: 0, time: 0, shots: [] };
  dataset.playing = device;
  present();
  ticker = setInterval(() => {
    const time = performance.now() - start;
    time < run.limit ? draw(time) : finish(run.limit);
  }, 100);
}

function stop() {
  clearInterval(ticker);
  run = null;
}

// Back to the start, with the same targets.
function cancel() {
  if (!run) return;
  Object.assign(run, { hits: 0, shots: [] });
  draw();
  stop();
  delete part("course").dataset.playing;
  place(part("target"), [SIDE / 2, SIDE / 2]);
}

function finish(end) {
  const report = [run.run, run.device, end, run.shots.join("")].join(".");
  draw(end);
  stop();
  part("course").dataset.playing = "over";
  form.dispatchEvent(new CustomEvent("act", { detail: ["report", report] }));
}

function shoot(stamp, x, y, hit, spot) {
  const time = (run.time = Math.max(run.time + 1, Math.round(stamp - run.start))), splash = part("splash");
  if (time >= run.limit) return finish(run.limit);
  run.shots.push(digits(time, 4) + digits(x, 2) + digits(y, 2));
  place(splash, hit ? target() : spot);
  splash.className = hit ? "hit" : "miss";
  splash.animate({ opacity: [1, 0] }, 350);
  run.hits += hit;
  if ((hit && run.hits === Number(run.goal)) || run.shots.length === Number(run.most)) return finish(time);
  if (hit) present();
  draw(time);
}

const startsRun = (event) => event.target.matches("#course:not([data-playing])>#target") && !form.querySelector(".pending");

form.addEventListener("pointerdown", (event) => {
  if (event.button || !event.target.closest("#course")) return;
  const device = event.pointerType === "mouse" ? "mouse" : "touch";
  if (startsRun(event)) return begin(device, event.timeStamp);
  if (run?.device !== device) return;
  const box = part("course").getBoundingClientRect(), [left, top] = target();
  const [x, y] = [event.x - box.x, event.y - box.y].map((at) => Math.round(SIDE * Math.min(1, Math.max(0, at / box.width))));
  shoot(event.timeStamp, x, y, (x - left) ** 2 + (y - top) ** 2 <= run.radius ** 2, [x, y]);
});

addEventListener("keydown", (event) => {
  // By position: that works in every layout, and without Num Lock.
  const digit = +event.code.match(/^(?:Digit|Numpad)([1-9])$/)?.[1];
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  if (event.key === "Escape") cancel();
  else if (digit && (run?.device === "keys" || part("course")?.dataset.playing === "over")) {
    event.preventDefault();
    if (run && !event.repeat) shoot(event.timeStamp, digit, 0, digit === target()[2], target());
  } else if (["Enter", " "].includes(event.key) && !event.repeat && startsRun(event)) begin("keys", event.timeStamp);
});

form.addEventListener("press", (press) => {
  if (press.detail.action.button.matches(".pending")) press.preventDefault();
  else cancel();
});

function focus() {
  if (!document.activeElement.matches("body, #game *")) return;
  (part("target") ?? form.querySelector("#again>*"))?.focus({ preventScroll: true });
}

form.addEventListener("shown", () => {
  stop();
  focus();
});
document.addEventListener("visibilitychange", cancel);
focus();
